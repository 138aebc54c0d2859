# Copy into .gitlab-ci.yml, or include this file. A merge request fails on its new findings only.
resilvet:
  stage: test
  image: golang:1.27
  variables:
    GIT_DEPTH: "0"
    RESILVET_VERSION: latest
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    - go install "github.com/resilvet/resilvet/cmd/resilvet@$RESILVET_VERSION"
  script:
    # GitLab works out what is new by itself, from the whole report of each branch.
    - resilvet -fail-on none -format gitlab ./... > gl-code-quality-report.json
    - |
      if [ -n "${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}" ]; then
        resilvet -new-from "$CI_MERGE_REQUEST_DIFF_BASE_SHA" ./...
      fi
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json

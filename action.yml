name: resilvet
description: Stop new missing timeouts, unsafe retries and deadlines that do not add up in Go code.
branding:
  icon: clock
  color: orange

inputs:
  new-from:
    description: >-
      Report only what the merge base with this revision does not have. On a pull request it is the
      target branch; set it to "" to report everything. Needs a checkout with fetch-depth 0.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  baseline:
    description: A file from -write-baseline, relative to working-directory. What it lists is not reported.
    default: ""
  fail-on:
    description: The least severity that fails the step, which is warning, error or none.
    default: warning
  working-directory:
    description: The directory of the Go module or workspace.
    default: .
  packages:
    description: The package patterns, separated by white space.
    default: ./...
  args:
    description: Further flags, separated by white space.
    default: ""

outputs:
  sarif:
    description: The path of the SARIF report, for github/codeql-action/upload-sarif.
    value: ${{ steps.resilvet.outputs.sarif }}
  markdown:
    description: The path of the Markdown report, for a pull-request comment.
    value: ${{ steps.resilvet.outputs.markdown }}

runs:
  using: composite
  steps:
    - id: resilvet
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_NEW_FROM: ${{ inputs.new-from }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_PACKAGES: ${{ inputs.packages }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/integrations/github/run"

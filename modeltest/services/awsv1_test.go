package services

import (
	"os"
	"testing"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/awsv1"
)

func TestAWSV1(t *testing.T) {
	// A session reads these even when it is given credentials.
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", os.DevNull)
	t.Setenv("AWS_CONFIG_FILE", os.DevNull)
	t.Setenv("AWS_EC2_METADATA_DISABLED", "true")
	a := check(t, "awsv1")
	compareAttempts(t, a, unavailable, examples.Default, examples.Twice, examples.Once, examples.DynamoDB)
	checkDefaultLayerIsStrict(t, "awsv1", a)
}

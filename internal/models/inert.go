package models

import "github.com/resilvet/resilvet/internal/engine"

// These packages make no remote call on behalf of their caller, and are large or
// called everywhere. Their source is not read.
func init() {
	All.Add(engine.Library{Paths: []string{
		"github.com/alecthomas/kingpin/...", "github.com/alecthomas/kong/...", "github.com/spf13/cobra/...",
		"github.com/spf13/viper/...", "github.com/urfave/cli/...", "gopkg.in/alecthomas/kingpin/...",

		"github.com/go-kit/log/...", "github.com/go-logr/...", "github.com/hashicorp/go-hclog/...", "github.com/rs/zerolog/...",
		"github.com/sirupsen/logrus/...", "go.uber.org/zap/...", "k8s.io/klog/...",

		"github.com/prometheus/client_golang/prometheus/...", "github.com/prometheus/client_model/...", "github.com/prometheus/procfs/...",
		"github.com/uber-go/tally/...", "go.opencensus.io/...", "go.opentelemetry.io/otel/...", "go.opentelemetry.io/auto/...",
		"github.com/DataDog/dd-trace-go/...", "gopkg.in/DataDog/dd-trace-go/...", "github.com/opentracing/opentracing-go/...",

		"github.com/BurntSushi/toml/...", "github.com/goccy/...", "github.com/gogo/protobuf/...", "github.com/golang/protobuf/...",
		"github.com/json-iterator/go/...", "github.com/klauspost/compress/...", "github.com/mitchellh/mapstructure/...",
		"github.com/go-viper/mapstructure/...", "go.yaml.in/yaml/...", "google.golang.org/protobuf/...", "gopkg.in/yaml/...",
		"sigs.k8s.io/yaml/...", "k8s.io/api/...",

		"golang.org/x/net/html/...", "golang.org/x/net/http2/...", "golang.org/x/sys/...", "golang.org/x/text/...", "golang.org/x/tools/...",

		"github.com/mattn/go-sqlite3/...", "go.etcd.io/bbolt/...", "modernc.org/...",
		"github.com/boltdb/bolt/...", "github.com/cockroachdb/pebble/...", "github.com/dgraph-io/badger/...", "github.com/syndtr/goleveldb/...",

		"github.com/google/go-cmp/...", "github.com/onsi/...", "github.com/stretchr/testify/...", "go.uber.org/mock/...",
	}})
}

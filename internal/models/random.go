package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const below = "Intn Int31n Int63n N IntN Int32N Int64N UintN Uint32N Uint64N"
	const whole = "Int Int31 Int63 Int32 Int64 Uint Uint32 Uint64 NormFloat64 ExpFloat64 Perm"
	All.Add(engine.Library{
		Paths: []string{"math/rand", "golang.org/x/exp/rand"},
		Values: table{
			"NewSource NewPCG NewChaCha8": newSource,
			"New":                         argument(0),
			below + methodsOf("Rand", below): func(c *call) *val {
				_, hi, known := c.Last().Range()
				flags := randomness(c) | c.Last().Flags&(value.Inherited|value.HasUnit)
				if !known {
					return value.Unknown(flags)
				}
				return value.Draw(0, max(hi-1, 0), flags)
			},
			whole + methodsOf("Rand", whole):            func(c *call) *val { return value.Unknown(randomness(c)) },
			"Float32 Float64 Rand.Float32 Rand.Float64": func(c *call) *val { return value.Draw(0, 1-1e-9, randomness(c)) },
			"Read Rand.Read":                            fillRandom,
		},
	})
	All.Add(engine.Library{Paths: []string{"crypto/rand"}, Values: table{"Read": fillRandom, "Int Text Prime": unique}, Variables: table{
		"Reader": func(*call) *val { return value.Unknown(value.Random) },
	}})
	All.Add(engine.Library{
		Paths: []string{
			"uuid", "github.com/google/uuid", "github.com/gofrs/uuid", "github.com/satori/go.uuid", "github.com/pborman/uuid",
			"github.com/hashicorp/go-uuid", "github.com/oklog/ulid", "github.com/rs/xid", "github.com/segmentio/ksuid", "github.com/matoous/go-nanoid",
		},
		Values: table{"New NewString NewRandom NewUUID NewV1 NewV4 NewV6 NewV7 Make MustNew GenerateUUID Generate": unique},
	})
}

// constantSource gives the same numbers in every process.
type constantSource struct{ value.IsNative }

func newSource(c *call) *val {
	for _, seed := range c.Args {
		if !constant(seed) {
			return c.Results(0)
		}
	}
	return value.Of(&constantSource{})
}

func constant(v *val) bool {
	if v.Kind == value.KindStruct {
		for _, member := range v.Members {
			if !constant(member) {
				return false
			}
		}
		return constant(v.Parts[0])
	}
	_, exact := v.Exact()
	_, literal := v.Literal()
	return (exact || literal) && !v.Has(value.Configured)
}

func randomness(c *call) value.Flags {
	if _, seeded := value.As[*constantSource](c.Arg(0)); seeded {
		return value.Seeded | c.Between(value.Fresh)
	}
	return value.Random | c.Between(value.Fresh)
}

func unique(c *call) *val { return c.Results(value.Random | c.Between(value.Fresh)) }

func fillRandom(c *call) *val {
	c.Fill(c.Last(), randomness(c))
	return c.Results(0)
}

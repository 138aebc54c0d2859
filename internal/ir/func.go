package ir

import "go/token"

// Func is the summary of one function, closure or variable initialiser.
//
// Its registers are the parameters (the receiver first), then the captured
// variables, then one for each instruction.
type Func struct {
	// Symbol is that of the enclosing declaration, for a closure.
	Symbol       Symbol
	File         string
	Line, Column int32
	// FileID is a hash of the package's path and File.
	FileID uint64
	Own    bool
	Traits Traits

	Params, Results []Class
	Captures        int32
	// Blocks are in an order in which only a loop's back edges lead backwards,
	// and the blocks of a loop are adjacent.
	Blocks   []Block
	Instrs   []Instr
	Loops    []Loop
	Consts   []Const
	Types    []Symbol
	Closures []*Func
}

// Register returns the register that holds the result of Instrs[i].
func (f *Func) Register(i int32) Ref { return Ref(int32(len(f.Params)) + f.Captures + i) }

// InstrOf returns the instruction that gives an operand; nil for a parameter, a capture or a constant.
func (f *Func) InstrOf(ref Ref) *Instr {
	if ref < f.Register(0) {
		return nil
	}
	return &f.Instrs[ref-f.Register(0)]
}

// Body returns the instructions of a loop.
func (f *Func) Body(loop *Loop) []Instr {
	return f.Instrs[f.Blocks[loop.First].First:f.Blocks[loop.End-1].End]
}

// Traits are facts about a function as a whole.
type Traits uint8

const (
	// IsMethod marks a function whose first parameter is its receiver.
	IsMethod Traits = 1 << iota
	IsClosure
	IsInitialiser
	// IsExported marks a name that other packages can call.
	IsExported
	// Shapes marks a function that returns or stores a client, a duration, a
	// context or a func, and so matters even if it calls nothing remote.
	Shapes
	// Stores marks a function that writes through a parameter or a capture.
	Stores
)

// Ref names an operand: a register if it is not negative, else Consts[^ref].
type Ref int32

// Class is as much of a type as the engine needs.
type Class uint8

// The classes. Other is for what the engine never looks into.
const (
	Other Class = iota
	Bool
	Int
	Float
	Duration
	String
	Error
	Context
	Function
	Pointer
	Struct
	Interface
	Any // an interface with no methods
	Slice
	Map
	Chan
	Request  // *http.Request
	Response // *http.Response
	Writer   // http.ResponseWriter
)

// Numeric reports whether arithmetic applies.
func (c Class) Numeric() bool { return c == Int || c == Float || c == Duration }

// Scalar reports whether a value of the class refers to no other.
func (c Class) Scalar() bool { return c >= Bool && c <= String }

// Const is an operand that is known before the function runs.
type Const struct {
	Kind   ConstKind
	Class  Class
	Unit   Unit
	Number float64
	Text   string
	Symbol Symbol
	// Line and Column are where the function first writes a duration, or 0.
	Line, Column int32
}

// ConstKind says which field of a Const holds it.
type ConstKind uint8

// The kinds of constant.
const (
	ConstUnknown ConstKind = iota
	ConstZero
	ConstNumber // a bool is 0 or 1
	ConstText
	ConstFunc    // Symbol
	ConstGlobal  // the address of Symbol, which holds a value of Class
	ConstClosure // Closures[Number], which captures nothing
)

// Unit says how a constant duration was written, which folding hides.
type Unit uint8

// How a constant duration was written.
const (
	UnitPlain Unit = iota
	UnitFine       // in nanoseconds or microseconds, on purpose
	UnitTwice      // a duration times a unit
	UnitAdded      // a bare number plus a unit
)

// Op is an operation.
type Op uint8

// The operations. Each comment lists Args and the other fields in use.
const (
	OpDerive    Op = iota // anything; the result depends on Args in an unknown way
	OpAlloc               // the type is Types[N], if N >= 0
	OpField               // pointer; Name. Gives an address
	OpMember              // struct; Name
	OpIndex               // slice or pointer, index. Gives an address
	OpLoad                // address
	OpStore               // address, value; Class is the value's
	OpBinary              // x, y; Token
	OpNot                 // x
	OpConvert             // x
	OpBox                 // x; the dynamic type is Types[N]
	OpAssert              // x; the asserted type is Types[N]
	OpExtract             // tuple; N
	OpPhi                 // one for each of the block's Preds
	OpCall                // see Call
	OpGo                  // as OpCall
	OpDefer               // as OpCall
	OpClosure             // captures; Closures[N]
	OpBind                // receiver; Call
	OpSlice               // x, low, high; N is the length of an array, else -1
	OpMakeSlice           // length
	OpMakeMap             //
	OpMakeChan            // capacity
	OpLookup              // map, key
	OpMapSet              // map, key, value
	OpRange               // map or string
	OpNext                // iterator
	OpReceive             // channel
	OpSend                // channel, value
	OpSelect              // channels; bit i of N is set if Args[i] is sent to
)

// Marks qualify an instruction.
type Marks uint8

const (
	// CommaOK marks an instruction that gives a value and a bool.
	CommaOK Marks = 1 << iota
	// Blocking marks a select with no default.
	Blocking
	// ToInterface marks an assertion to an interface type.
	ToInterface
	// HasKey marks a boxed struct with an idempotency key among its fields.
	HasKey
	// Unused marks a call whose results are all ignored.
	Unused
	// ErrorUnused marks a call whose error is ignored.
	ErrorUnused
	// PassedUp marks a call whose error makes the function return one, or stop, and do little else.
	PassedUp
	// Assigned marks the address of an element that is stored to.
	Assigned
)

// Instr is one step. A field's Name is qualified: "net/http.Client.Timeout".
type Instr struct {
	Op           Op
	Class        Class
	Marks        Marks
	Token        uint8
	N            int32
	Line, Column int32
	Args         []Ref
	Name         string
	Call         *Call
}

// Operator returns the operator of an OpBinary.
func (in *Instr) Operator() token.Token { return token.Token(in.Token) }

// Call says what an OpCall calls. Args holds the func value or the receiver
// first, where there is one.
type Call struct {
	Mode CallMode
	RPC  RPC
	// Func is the callee, the interface's method ("I.M"), or the builtin.
	Func Symbol
	// Interface is the static type of an invoked receiver.
	Interface Symbol
	// TypeArgument is the first one of a generic callee.
	TypeArgument Symbol
	// Method is the last part of Func.Name.
	Method  string
	Params  []Class
	Results []Class
}

// CallMode says how a callee is found.
type CallMode uint8

// The ways to call.
const (
	Static CallMode = iota
	Invoke
	Dynamic
	Builtin
)

// RPC marks generated gRPC code, which is known by its signature.
type RPC uint8

// The generated gRPC functions.
const (
	NoRPC RPC = iota
	UnaryRPC
	StreamRPC
	NewStub
	RegisterService
)

// Block is Instrs[First:End] and the way out of it.
type Block struct {
	First, End int32
	// Dom is the immediate dominator, and Loop the loop that starts here; -1 if none.
	Dom, Loop    int32
	Exit         Exit
	Preds, Succs []int32
	// Args holds the condition, or the results.
	Args         []Ref
	Line, Column int32
	// OnError is set where some error has been found not to be nil.
	OnError bool
}

// Exit is how a block ends.
type Exit uint8

// The ways out of a block.
const (
	Jump Exit = iota
	Branch
	Return
	Halt
)

// Loop is Blocks[First:End], entered at First.
type Loop struct {
	First, End   int32
	Line, Column int32
	Kind         LoopKind
	// Over is what the loop walks, or its count.
	Over Ref
	// Items is set when each turn takes the next element, and uses it.
	Items bool
}

// LoopKind says what Loop.Over is.
type LoopKind uint8

// The kinds of loop. Over means nothing in an OpenLoop.
const (
	OpenLoop LoopKind = iota
	CountLoop
	SliceLoop
	MapLoop
	ChanLoop
)

// Site is a position within a function.
type Site struct {
	Func         *Func
	Line, Column int32
}

package lower

import (
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// lowerer holds what the functions of one package share.
type lowerer struct {
	position func(token.Pos) token.Position
	// own receives the indexes of the user's package, and is nil for a dependency.
	own                      *ir.Package
	units                    map[time.Duration]ir.Unit
	durations                map[time.Duration][]token.Pos
	classes                  map[types.Type]ir.Class
	carried, carriedAnywhere map[types.Type]bool
	fields                   map[heldField]string
	calls                    map[*types.Func]*ir.Call
}

func newLowerer(position func(token.Pos) token.Position) *lowerer {
	return &lowerer{
		position: position, units: map[time.Duration]ir.Unit{}, durations: map[time.Duration][]token.Pos{}, classes: map[types.Type]ir.Class{},
		carried: map[types.Type]bool{}, carriedAnywhere: map[types.Type]bool{},
		fields: map[heldField]string{}, calls: map[*types.Func]*ir.Call{},
	}
}

func (l *lowerer) class(t types.Type) ir.Class {
	class, ok := l.classes[t]
	if !ok {
		class = classOf(t)
		l.classes[t] = class
	}
	return class
}

func (l *lowerer) carries(t types.Type) bool {
	carried, ok := l.carried[t]
	if !ok {
		carried = carries(t, l.own != nil, holdDepth)
		l.carried[t] = carried
	}
	return carried
}

// heldField includes the holder, since "type B A" shares A's fields under another name.
type heldField struct {
	holder types.Type
	index  int
}

func (l *lowerer) field(holder types.Type, index int) string {
	key := heldField{holder, index}
	name, ok := l.fields[key]
	if !ok {
		name = fieldName(holder, index)
		l.fields[key] = name
	}
	return name
}

// builder turns one SSA function into its summary.
type builder struct {
	*lowerer
	source *ssa.Function
	out    *ir.Func
	// order is the reachable blocks as the summary has them; place is its inverse.
	order []*ssa.BasicBlock
	place []int32
	// refs holds the register of each live value.
	refs   map[ssa.Value]ir.Ref
	consts map[ir.Const]ir.Ref
	// line and column are those of the last instruction that had a position.
	line, column int32
}

// function summarises source, the declaration of symbol or a closure within it.
func (l *lowerer) function(source *ssa.Function, symbol ir.Symbol, traits ir.Traits) *ir.Func {
	at := l.position(source.Pos())
	b := &builder{
		lowerer: l, source: source, refs: map[ssa.Value]ir.Ref{}, consts: map[ir.Const]ir.Ref{},
		line: int32(at.Line), column: int32(at.Column),
	}
	b.out = &ir.Func{
		Symbol: symbol, File: filepath.Base(at.Filename), Line: b.line, Column: b.column, Own: l.own != nil,
		Traits: traits, Results: classesOf(source.Signature.Results()), Captures: int32(len(source.FreeVars)),
	}
	b.out.FileID = trace.MixText(trace.MixText(0, symbol.Package), b.out.File)
	for i, param := range source.Params {
		b.refs[param] = ir.Ref(i)
		b.out.Params = append(b.out.Params, l.class(param.Type()))
	}
	for i, captured := range source.FreeVars {
		b.refs[captured] = ir.Ref(len(source.Params) + i)
	}
	for result := range source.Signature.Results().Variables() {
		if l.carries(result.Type()) {
			b.out.Traits |= ir.Shapes
		}
	}
	for _, closure := range source.AnonFuncs {
		b.out.Closures = append(b.out.Closures, l.function(closure, symbol, ir.IsClosure))
	}
	if len(source.Blocks) == 0 {
		return b.out
	}

	loops := b.arrange()
	kept := b.number()
	b.out.Blocks = make([]ir.Block, len(b.order))
	for i, block := range b.order {
		b.block(&b.out.Blocks[i], block, kept[i])
	}
	b.describeLoops(loops)
	return b.out
}

// number gives each live instruction its register, and returns them by block.
func (b *builder) number() [][]ssa.Instruction {
	live := b.live()
	kept := make([][]ssa.Instruction, len(b.order))
	count := int32(0)
	for i, block := range b.order {
		for _, instr := range block.Instrs[:len(block.Instrs)-1] {
			if !live[instr] || transparent(instr) != nil {
				continue
			}
			if value, ok := instr.(ssa.Value); ok {
				b.refs[value] = b.out.Register(count)
			}
			kept[i] = append(kept[i], instr)
			count++
		}
	}
	b.out.Instrs = make([]ir.Instr, 0, count)
	return kept
}

// transparent returns the operand of an instruction that only changes a type.
func transparent(instr ssa.Instruction) ssa.Value {
	switch instr := instr.(type) {
	case *ssa.ChangeType:
		if _, isPointer := instr.Type().Underlying().(*types.Pointer); !isPointer || structOf(instr.Type()) == nil {
			return instr.X
		}
	case *ssa.ChangeInterface:
		return instr.X
	}
	return nil
}

func (b *builder) block(out *ir.Block, block *ssa.BasicBlock, kept []ssa.Instruction) {
	*out = ir.Block{First: int32(len(b.out.Instrs)), Dom: -1, Loop: -1}
	if dom := block.Idom(); dom != nil {
		out.Dom = b.place[dom.Index]
		out.OnError = b.out.Blocks[out.Dom].OnError || len(block.Preds) == 1 && errorBranch(dom) == block
	}
	for _, instr := range kept {
		b.moveTo(positionOf(instr))
		lowered := b.instruction(instr)
		lowered.Line, lowered.Column = b.line, b.column
		b.out.Instrs = append(b.out.Instrs, lowered)
	}
	out.End = int32(len(b.out.Instrs))
	for _, pred := range block.Preds {
		out.Preds = append(out.Preds, b.place[pred.Index])
	}
	for _, succ := range block.Succs {
		out.Succs = append(out.Succs, b.place[succ.Index])
	}
	switch last := block.Instrs[len(block.Instrs)-1].(type) {
	case *ssa.If:
		out.Exit, out.Args = ir.Branch, b.operands(last.Cond)
	case *ssa.Return:
		b.moveTo(last.Pos())
		out.Exit, out.Args = ir.Return, b.operands(last.Results...)
	case *ssa.Panic:
		out.Exit = ir.Halt
	}
	out.Line, out.Column = b.line, b.column
}

// positionOf leaves out the positions that name a declaration rather than a use.
func positionOf(instr ssa.Instruction) token.Pos {
	switch instr := instr.(type) {
	case *ssa.Phi:
		return token.NoPos
	case ssa.CallInstruction:
		if _, isCall := instr.(*ssa.Call); !isCall {
			return instr.Pos()
		}
		return instr.Common().Pos()
	}
	return instr.Pos()
}

// moveTo ignores a position outside the function: SSA gives some steps that of their operand's declaration.
func (b *builder) moveTo(pos token.Pos) {
	if syntax := b.source.Syntax(); syntax.Pos() <= pos && pos < syntax.End() {
		at := b.position(pos)
		b.line, b.column = int32(at.Line), int32(at.Column)
	}
}

// errorBranch returns the successor that block takes when it finds an error, if it tests one.
func errorBranch(block *ssa.BasicBlock) *ssa.BasicBlock {
	branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If)
	if !ok {
		return nil
	}
	test, ok := branch.Cond.(*ssa.BinOp)
	if !ok || classOf(test.X.Type()) != ir.Error {
		return nil
	}
	if null, ok := test.Y.(*ssa.Const); !ok || !null.IsNil() {
		return nil
	}
	if test.Op == token.NEQ {
		return block.Succs[0]
	}
	return block.Succs[1]
}

func (b *builder) operands(values ...ssa.Value) []ir.Ref {
	if len(values) == 0 {
		return nil
	}
	refs := make([]ir.Ref, len(values))
	for i, value := range values {
		refs[i] = b.operand(value)
	}
	return refs
}

func (b *builder) operand(value ssa.Value) ir.Ref {
	if ref, ok := b.refs[value]; ok {
		return ref
	}
	if instr, ok := value.(ssa.Instruction); ok && transparent(instr) != nil {
		return b.operand(transparent(instr))
	}
	c := b.constant(value)
	ref, ok := b.consts[c]
	if !ok {
		ref = ^ir.Ref(len(b.out.Consts))
		b.consts[c] = ref
		b.out.Consts = append(b.out.Consts, c)
	}
	return ref
}

// longestText bounds the constant strings kept; a gRPC service config must fit.
const longestText = 4096

func (b *builder) constant(value ssa.Value) ir.Const {
	switch value := value.(type) {
	case nil:
		return ir.Const{Kind: ir.ConstZero}
	case *ssa.Global:
		if value.Object() != nil {
			return ir.Const{Kind: ir.ConstGlobal, Class: b.class(pointee(value.Type())), Symbol: symbolOf(value.Object())}
		}
	case *ssa.Function:
		if i := slices.Index(b.source.AnonFuncs, value); i >= 0 {
			return ir.Const{Kind: ir.ConstClosure, Number: float64(i)}
		}
		if value.Object() != nil {
			return ir.Const{Kind: ir.ConstFunc, Symbol: symbolOf(value.Object())}
		}
	case *ssa.Const:
		c := ir.Const{Kind: ir.ConstNumber, Class: b.class(value.Type())}
		switch {
		case value.Value == nil:
			c.Kind = ir.ConstZero
		case value.Value.Kind() == constant.Bool:
			if constant.BoolVal(value.Value) {
				c.Number = 1
			}
		case value.Value.Kind() == constant.String:
			c.Kind, c.Text = ir.ConstText, constant.StringVal(value.Value)
			if len(c.Text) > longestText {
				return ir.Const{}
			}
		case value.Value.Kind() == constant.Complex:
			return ir.Const{}
		default:
			c.Number, _ = constant.Float64Val(value.Value)
			if c.Class == ir.Duration {
				d := time.Duration(value.Int64())
				c.Unit = b.units[d]
				c.Line, c.Column = b.firstWritten(d)
			}
		}
		return c
	}
	return ir.Const{}
}

func (b *builder) typeIndex(t types.Type) int32 {
	symbol := typeSymbol(t)
	i := slices.Index(b.out.Types, symbol)
	if i < 0 {
		i = len(b.out.Types)
		b.out.Types = append(b.out.Types, symbol)
	}
	return int32(i)
}

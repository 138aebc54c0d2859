package lower

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
)

// loop is a natural loop: the blocks that reach a back edge without leaving its header.
type loop struct {
	header     *ssa.BasicBlock
	parent     *loop
	members    []*ssa.BasicBlock // in reverse postorder; an inner loop stands as its header
	first, end int32
}

// arrange orders the blocks so that each loop is one run of them, and returns the loops.
func (b *builder) arrange() []*loop {
	blocks := reversePostorder(b.source)
	innermost := make([]*loop, len(b.source.Blocks))
	var loops []*loop
	for _, header := range slices.Backward(blocks) {
		if l := collect(header, innermost); l != nil {
			loops = append(loops, l)
		}
	}
	whole := &loop{}
	orWhole := func(l *loop) *loop {
		if l == nil {
			return whole
		}
		return l
	}
	for _, block := range blocks {
		l := orWhole(innermost[block.Index])
		l.members = append(l.members, block)
		if l.header == block {
			parent := orWhole(l.parent)
			parent.members = append(parent.members, block)
		}
	}
	b.place = slices.Repeat([]int32{-1}, len(b.source.Blocks))
	var emit func(*loop)
	emit = func(l *loop) {
		l.first = int32(len(b.order))
		for _, block := range l.members {
			if inner := orWhole(innermost[block.Index]); inner != l {
				emit(inner)
				continue
			}
			b.place[block.Index] = int32(len(b.order))
			b.order = append(b.order, block)
		}
		l.end = int32(len(b.order))
	}
	emit(whole)
	slices.Reverse(loops)
	return loops
}

// collect finds the loop that starts at header, if any. Inner loops are already in innermost.
func collect(header *ssa.BasicBlock, innermost []*loop) *loop {
	var work []*ssa.BasicBlock
	for _, pred := range header.Preds {
		if header.Dominates(pred) {
			work = append(work, pred)
		}
	}
	if len(work) == 0 {
		return nil
	}
	l := &loop{header: header}
	innermost[header.Index] = l
	for len(work) > 0 {
		block := work[len(work)-1]
		work = work[:len(work)-1]
		inner := innermost[block.Index]
		if inner == nil {
			innermost[block.Index] = l
			work = append(work, block.Preds...)
			continue
		}
		for inner.parent != nil {
			inner = inner.parent
		}
		if inner != l {
			inner.parent = l
			work = append(work, inner.header.Preds...)
		}
	}
	return l
}

// reversePostorder visits later successors first, so that the result follows the source.
func reversePostorder(function *ssa.Function) []*ssa.BasicBlock {
	seen := make([]bool, len(function.Blocks))
	var order []*ssa.BasicBlock
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		seen[block.Index] = true
		for _, succ := range slices.Backward(block.Succs) {
			if !seen[succ.Index] {
				visit(succ)
			}
		}
		order = append(order, block)
	}
	visit(function.Blocks[0])
	slices.Reverse(order)
	return order
}

func (b *builder) describeLoops(loops []*loop) {
	if len(loops) == 0 {
		return
	}
	statements := loopStatements(b.source.Syntax())
	for i, l := range loops {
		b.moveTo(b.loopPosition(l, statements))
		out := ir.Loop{First: l.first, End: l.end, Line: b.line, Column: b.column}
		if over := b.walks(l, &out); over != nil {
			out.Over = b.operand(over)
		}
		b.out.Blocks[l.first].Loop = int32(i)
		b.out.Loops = append(b.out.Loops, out)
	}
}

// loopStatements returns the loops of a function in source order, without those of its closures.
func loopStatements(function ast.Node) []ast.Node {
	var statements []ast.Node
	if function == nil {
		return nil
	}
	ast.Inspect(function, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			statements = append(statements, node)
		case *ast.FuncLit:
			return node == function
		}
		return true
	})
	return statements
}

// loopPosition returns the innermost statement around the loop's own
// instructions or, for a goto, the first of them.
func (b *builder) loopPosition(l *loop, statements []ast.Node) token.Pos {
	var low, high token.Pos
	for _, block := range b.order[l.first:l.end] {
		for _, instr := range block.Instrs {
			if _, isCall := instr.(ssa.CallInstruction); isCall && instr.Pos().IsValid() {
				if !low.IsValid() || instr.Pos() < low {
					low = instr.Pos()
				}
				high = max(high, instr.Pos())
			}
		}
	}
	after, _ := slices.BinarySearchFunc(statements, low, func(s ast.Node, pos token.Pos) int { return int(s.Pos() - pos) })
	for _, statement := range slices.Backward(statements[:after]) {
		if high < statement.End() {
			return statement.Pos()
		}
	}
	return low
}

func (b *builder) within(l *loop, value ssa.Value) bool {
	instr, ok := value.(ssa.Instruction)
	return ok && b.place[instr.Block().Index] >= l.first && b.place[instr.Block().Index] < l.end
}

// walks sets the kind of a loop, and returns what it walks.
func (b *builder) walks(l *loop, out *ir.Loop) ssa.Value {
	for _, instr := range l.header.Instrs {
		switch instr := instr.(type) {
		case *ssa.Next:
			out.Kind, out.Items = ir.MapLoop, true
			return instr.Iter.(*ssa.Range).X
		case *ssa.UnOp:
			if instr.Op == token.ARROW && l.header.Comment == "rangechan.loop" {
				out.Kind = ir.ChanLoop
				return instr.X
			}
		}
	}
	ranges := l.header.Comment == "rangeindex.loop"
	var count ssa.Value
	for _, counter := range counters(l.header) {
		for _, user := range *counter.Referrers() {
			switch user := user.(type) {
			case *ssa.IndexAddr:
				if user.Index == counter && !b.class(pointee(user.Type())).Numeric() {
					// A list that is read anew in each turn has no one value, but its elements are items all the same.
					if out.Items = ranges; !b.within(l, user.X) {
						out.Kind = ir.SliceLoop
						return user.X
					}
				}
			case *ssa.BinOp:
				if (user.Op == token.LSS || user.Op == token.LEQ) && user.X == counter && count == nil && b.leaves(l, user) {
					count = user.Y
				}
			}
		}
	}
	if count != nil {
		out.Kind = ir.CountLoop
	}
	return count
}

// leaves reports whether a test decides if the loop goes on.
func (b *builder) leaves(l *loop, test *ssa.BinOp) bool {
	block := test.Block()
	branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If)
	return ok && branch.Cond == test && b.place[block.Succs[1].Index] >= l.end
}

// counters returns the header's variables, each before and after it is stepped.
func counters(header *ssa.BasicBlock) []ssa.Value {
	var found []ssa.Value
	for _, instr := range header.Instrs {
		phi, ok := instr.(*ssa.Phi)
		if !ok {
			break
		}
		found = append(found, phi)
		for _, user := range *phi.Referrers() {
			if step, ok := user.(*ssa.BinOp); ok && step.Op == token.ADD {
				found = append(found, step)
			}
		}
	}
	return found
}

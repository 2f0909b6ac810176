//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define NODE SI     // the step's node in this phase
#define TO_NODE DI  // and in the phase before
#define REFS R8
#define TO_REFS R9
#define LINES R10
#define TO_LINES R11
#define MOVERS R12
#define WIDTH R13
#define TO_WIDTH R14
#define STEPS R15   // left in the run
#define PHASE DX
#define RUN BX

#define ZERO Y8
#define WEIGHTS Y9
#define RECIPROCAL X10
#define FLIP X11
#define CHANGE X12

// func sweepAVX2(phases []phase, runs []run, o *odds) value
TEXT ·sweepAVX2(SB), NOSPLIT, $16-60
	MOVQ         o+48(FP), AX
	VMOVDQU      odds_weights(AX), WEIGHTS
	VPBROADCASTQ odds_reciprocal(AX), RECIPROCAL
	VPXOR        ZERO, ZERO, ZERO
	VPXOR        CHANGE, CHANGE, CHANGE

	MOVQ   phases_len+8(FP), AX
	IMULQ  $phase__size, AX
	ADDQ   phases_base+0(FP), AX
	MOVQ   AX, phasesEnd-8(SP)
	MOVQ   runs_base+24(FP), RUN
	MOVQ   runs_len+32(FP), AX
	LEAQ   (RUN)(AX*8), AX
	MOVQ   AX, runsEnd-16(SP)

nextRun:
	MOVQ phases_base+0(FP), PHASE

nextPhase:
	MOVQ         phase_before(PHASE), CX
	MOVL         run_first(RUN), AX
	MOVL         run_count(RUN), STEPS
	LEAQ         -1(AX)(STEPS*1), AX
	IMUL3Q       $node__size, AX, NODE
	MOVQ         NODE, TO_NODE
	ADDQ         phase_nodes(PHASE), NODE
	ADDQ         phase_nodes(CX), TO_NODE
	MOVQ         phase_lines(PHASE), LINES
	MOVQ         phase_lines(CX), TO_LINES
	MOVQ         phase_movers(PHASE), MOVERS
	MOVQ         phase_width(PHASE), WIDTH
	MOVQ         phase_width(CX), TO_WIDTH
	SHLQ         $2, AX
	MOVQ         AX, REFS
	IMULQ        WIDTH, REFS
	ADDQ         phase_refs(PHASE), REFS
	MOVQ         AX, TO_REFS
	IMULQ        TO_WIDTH, TO_REFS
	ADDQ         phase_refs(CX), TO_REFS
	VPBROADCASTD phase_flip(PHASE), FLIP

nextStep:
	// Steps run backward, as runs do, so what lies just below is needed next.
	PREFETCHT0 -768(NODE)
	PREFETCHT0 -768(TO_NODE)
	PREFETCHT0 -768(REFS)
	PREFETCHT0 -768(TO_REFS)
	// The best move for each throw.
	VMOVDQU node_exits(NODE), Y0
	MOVQ    MOVERS, CX
	TESTQ   CX, CX
	JZ      average

nextMover:
	MOVL    (REFS)(CX*4), AX
	VPMAXUD 4(LINES)(AX*4), Y0, Y0
	PREFETCHT0 -1024(LINES)(AX*4)
	DECQ    CX
	JNZ     nextMover

average:
	// A throw with no move is passed.
	VPBROADCASTD node_stay(NODE), Y1
	VPCMPEQD     ZERO, Y0, Y2
	VPBLENDVB    Y2, Y1, Y0, Y0

	// The weighted mean, in every lane of X0.
	VPMULLD      WEIGHTS, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VPMULUDQ     RECIPROCAL, X0, X0
	VPSHUFD      $0x55, X0, X0
	VPXOR        FLIP, X0, X0

	VMOVD   node_stay(TO_NODE), X1
	VPSUBD  X0, X1, X1
	VPABSD  X1, X1
	VPMAXUD X1, CHANGE, CHANGE
	VMOVD   X0, node_stay(TO_NODE)

	// The tail, then the other refs.
	MOVL    (TO_REFS), AX
	VMOVDQU X0, (TO_LINES)(AX*4)
	VMOVD   X0, 16(TO_LINES)(AX*4)
	MOVQ    TO_WIDTH, CX
	DECQ    CX
	JZ      stepDone

nextSlot:
	MOVL  (TO_REFS)(CX*4), AX
	VMOVD X0, (TO_LINES)(AX*4)
	DECQ  CX
	JNZ   nextSlot

stepDone:
	SUBQ $node__size, NODE
	SUBQ $node__size, TO_NODE
	LEAQ (WIDTH*4), AX
	SUBQ AX, REFS
	LEAQ (TO_WIDTH*4), AX
	SUBQ AX, TO_REFS
	DECQ STEPS
	JNZ  nextStep

	ADDQ $phase__size, PHASE
	CMPQ PHASE, phasesEnd-8(SP)
	JB   nextPhase
	ADDQ $run__size, RUN
	CMPQ RUN, runsEnd-16(SP)
	JB   nextRun

	VMOVD CHANGE, AX
	MOVL  AX, ret+56(FP)
	VZEROUPPER
	RET

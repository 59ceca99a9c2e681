### Only the messages that differ from those in `en`, which is British.

## Dates

date = { weekday-name }, { month-in-date } { $day }
date-with-year = { month-in-date } { $day }, { $year }

## Spelling and words

editor-unique-text = The numbers that were found are in gray.
editor-mended-text = The puzzle is fixed and ready to play. Its answer stays hidden.
learn-filling-text =
    Drag from a number, and each cell you enter gets the next one. Drag back to take numbers back. It counts down by itself where the higher number is already placed.
    Tap a number, and its empty neighbors show the next one. Tap one to place it, and keep tapping. Where you could count either way, the +1 button turns the count around.
    Type into a selected cell with the number buttons. Two quick digits make one number: 4 then 7 is 47.
tip-colours-text = In a Snake puzzle each step changes color, so all the odd numbers share one color and all the even numbers the other. Here the tinted cells are odd. This does not hold in King puzzles, where a diagonal step keeps its color.
tip-dead-end-text = The snake needs a way into a cell and a way out. ★ has only one empty neighbor, so it must join the 5 beside it, and 4 is taken. Take care while the first or the last number is missing: a dead end may be where it goes.
tip-corners-text = They have the fewest neighbors, so the fewest choices. Two cells touch both 6 and 8, but if 7 took the inner one, nothing could reach the corner.
tip-short-gaps-text = A single missing number must touch both of its neighbors, which leaves it three cells at most when they are two steps apart. Each one that you settle takes a cell away from the longer gaps.
page-lessons-summary = A course in the techniques, with positions to practice
lessons-tier-1-text = Steps that you can see at a glance. A lesson gets its check mark when you find its step in practice, unaided.
more-keyboard-text = The arrow keys move, digits type, and Backspace erases. U undoes, R redoes, H gives a hint, N a nudge, and F turns the count around.
solver-help-answers-text =
    Exactly one solution: the puzzle is sound. The numbers that were found are gray.
    More than one solution: two are shown, with the cells that differ marked. A clue is probably missing or mistyped.
    No solution: clues that clash are named and marked. If none clash directly, no path fits them all.
    Undecided: the search reached its limit, or you canceled it. Nothing is claimed.
solver-help-stuck-text =
    Play the puzzle here to get one hint at a time without seeing the answer, or walk through it step by step.
    If there is no solution, the solver can look for the likeliest typo and fix it with one tap.
hint-two-ways = { $noun ->
        [corner] This corner has only two ways in and out, so it must join { $partner }.
       *[cell] This dead end has only one empty neighbor, so it must also join { $partner }.
    }
hint-dead-end-between = With only one empty neighbor, it must join { $before } or { $after }. Either way, it is { $number }.
hint-walled-in-between = It has no empty neighbor, so it must link two numbers: only { $before } and { $after } fit.
hint-walled-in-end = It has no empty neighbor, and only an end of the snake fits there.
hint-there-blocked = At { $cell }, { $from } would have to go around to reach { $to }: { $needed } steps, not { $allowed }.
hint-dead-end = With just one empty neighbor, { $cell } must join a number beside it.
hint-dead-end-or-end = With just one empty neighbor, { $cell } must join a number beside it, or else be { $ends }.
hint-walled-in = With no empty neighbor, { $cell } can only join numbers beside it.
hint-only-exit = Dead end { $cell } needs its one empty neighbor.
hint-no-cell-for = Then { $placed } has no empty neighbor left for { $partner }.
hint-one-cell-for-both = Then { $placed } has only one empty neighbor left, for both { $lower } and { $higher }.
hint-then-blocked = That cuts the short way from { $from } to { $to }. Going around takes { $needed } steps, not { $allowed }.
hint-then-walled-in = Then { $cell } has no empty neighbor, and no missing number fits between those around it.
lesson-practice = Practice
practice-other-step = Right, but here is the step to practice
lesson-neighbour-name = Neighbor
lesson-dead-end-idea = The snake needs a way into each cell and a way out. So a cell with one empty neighbor must join a number beside it.
lesson-only-home-tip = Count through empty cells, around whatever is in the way. Long gaps with far to go are tight too.
lesson-routes-agree-tip = Routes agree where they squeeze past something, or turn around.
lesson-corner-idea = A cell with only two ways in and out must use both. A number beside it is then led around the corner, whether that suits its gap or not.
lesson-line-idea = A dead end needs a line to its one empty neighbor, whatever their numbers. A number that would block that line, or go astray along it, is wrong.
lesson-needs-both-idea = A number on its own needs two neighbors. If it has just two empty ones, no other number can have either.
prompt-pencil = The pencil is on: drag from an empty cell to join it to a neighbor.
scan-cancelled = Reading the picture was canceled.
mistake-wrong-colour = { $number } is on the wrong color. Seen as a chessboard, this grid has the odd numbers on its more common color and the even numbers on the other.
mistake-colours-differ = { $number } and { $other } are on different chessboard colors, but are an even number of steps apart along the path.
mistake-colours-match = { $number } and { $other } are on the same chessboard color, but are an odd number of steps apart along the path.
mistake-dead-ends = { $count } cells have only one neighbor, but a path has only two ends.
mistake-uneven-room = This part of the grid has only one way in, and from there side moves take the chessboard colors in turn. But it has too many cells of one color.
mistake-uneven-colours = Seen as a chessboard, the grid has { $more } cells of one color and { $fewer } of the other, but side moves take the colors in turn.
terminal-two-differ = These two differ in the cells in parentheses.

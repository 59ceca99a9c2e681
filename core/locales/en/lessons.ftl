### A lesson has a name that a player would say, the idea in a sentence or two, and where to look.

lesson-example-heading = { $moves ->
       *[side] On a Snake board
        [king] On a King board
    }
lesson-example-question = What goes at { $cell }? Try to see it before you go on.
lesson-practice-heading = Your turn
lesson-practice = Practise
lesson-next = Next lesson: { $name }

lesson-board-row = Row { $row }: { $cells }.
lesson-board-empty = empty

## Practice

practice-prompt = { $moves ->
       *[side] A Snake board: no diagonal steps. Place the number that this technique gives.
        [king] A King board: diagonal steps count. Place the number that this technique gives.
    }
practice-again = That is not it. Undo and look again, or ask for a nudge.
# $lesson is a lesson’s name, and $kind a `moves-name`.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Well spotted
practice-helped = Now try one without help
practice-other-step = Right, but here is the step to practise

## Easy

lesson-neighbour-name = Neighbour
lesson-neighbour-idea = Every number touches the next. If it has just one empty cell beside it, the next number goes there.
lesson-neighbour-tip = Look along the edges and in crowded places, and again after each number that you place.

lesson-bridge-name = Bridge
lesson-bridge-idea = A single missing number must touch the numbers before and after it. Often only one empty cell does.
lesson-bridge-tip = Scan for numbers that are two apart, such as 12 and 14.

lesson-straight-name = Straight
lesson-straight-idea = From 12 to 16 is four steps. If they are four cells apart in a row or a column, the snake goes straight.
lesson-straight-tip = On a King board this holds only along a diagonal: along a row, the snake can zigzag without losing a step.

lesson-one-route-name = One route
lesson-one-route-idea = A gap is the missing numbers between two placed ones. If it has only one route through empty cells, fill it all in.
lesson-one-route-tip = Try short gaps first, and those that are hemmed in.

## Medium

lesson-dead-end-name = Dead end
lesson-dead-end-idea = The snake needs a way into each cell and a way out. So a cell with one empty neighbour must join a number beside it.
lesson-dead-end-tip = Look in corners first. While the first or last number is missing, a dead end may be where the snake ends.

lesson-only-home-name = Too far
lesson-only-home-idea = A gap has only so many steps. If it sets off in the wrong direction, it cannot arrive in time.
lesson-only-home-tip = Count through empty cells, round whatever is in the way. Long gaps with far to go are tight too.

lesson-routes-agree-name = Routes agree
lesson-routes-agree-idea = If a gap has two or three routes, and all put a number in the same cell, that number is settled.
lesson-routes-agree-tip = Routes agree where they squeeze past something, or turn round.

lesson-only-number-name = Remote cell
lesson-only-number-idea = Every cell must be filled. If only one gap can reach a cell, and needs every step to do so, counting gives the number.
lesson-only-number-tip = Pick a cell far from most numbers, and ask which gap can get there and back.

## Hard

lesson-corner-name = Corner
lesson-corner-idea = A cell with only two ways in and out must use both. A number beside it is then led round the corner, whether that suits its gap or not.
lesson-corner-tip = The snake’s own body makes corners too. Beware of a corner that could be the first or last number, and of a King’s corner, which has three ways.

lesson-line-name = Follow the line
lesson-line-idea = A dead end needs a line to its one empty neighbour, whatever their numbers. A number that would block that line, or go astray along it, is wrong.
lesson-line-tip = Look for a number with two possible cells, one of them beside a dead end. The pencil can draw such lines for you.

lesson-needs-both-name = Needs both
lesson-needs-both-idea = A number on its own needs two neighbours. If it has just two empty ones, no other number can have either.
lesson-needs-both-tip = Look for lone clues against an edge or the snake, then at who else wants their cells.

lesson-cut-off-name = Cut off
lesson-cut-off-idea = Each gap needs a way through empty cells. No number may take a cell that would cut another gap in two.
lesson-cut-off-tip = Look for narrow passages, and ask which gap has to get through.

lesson-pocket-name = Count the pocket
lesson-pocket-idea = A pocket is a closed group of empty cells. Whole gaps must fill it exactly, so count its cells and their numbers.
lesson-pocket-tip = A gap can enter a pocket only if both its ends touch it. A pocket may hold several gaps.

lesson-two-cells-name = Rule one out
lesson-two-cells-idea = When there are two or three choices, picture each in turn. If it shuts a number in or leaves a dead end, it is wrong.
lesson-two-cells-tip = Try the more open cell first: it often leaves the tighter one behind.

lesson-must-cover-name = Must visit
lesson-must-cover-idea = If only one gap can reach a cell, it must go there. Keep only the routes that do, and see where they agree.
lesson-must-cover-tip = Such cells lie in corners and along the edges.

## Expert

lesson-detour-name = Detour
lesson-detour-idea = A gap that must visit a far cell uses up its spare steps. It cannot also wander off the other way.
lesson-detour-tip = Find a cell that only one gap can reach, then count the steps by way of it.

lesson-pair-name = Pair
lesson-pair-idea = If two numbers have the same two possible cells, they fill both. No other number can have either.
lesson-pair-tip = Look where several short gaps crowd together, above all on a King board.

lesson-what-if-name = What if
lesson-what-if-idea = Suppose one of two choices, and follow what it forces. If that ends in something impossible, the other choice is right.
lesson-what-if-tip = Three forced numbers are as far as you need to look. If nothing goes wrong, try the other choice.

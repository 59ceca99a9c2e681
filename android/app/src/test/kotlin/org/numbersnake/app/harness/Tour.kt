package org.numbersnake.app.harness

import android.content.Intent
import android.net.Uri
import org.numbersnake.app.R
import org.numbersnake.core.Level
import org.numbersnake.core.Moves
import java.io.File

/** A part of the app, with each of its states. The audit and the pictures both visit them all. */
enum class Tour(private val steps: Phone.(visit: (name: String) -> Unit) -> Unit) {
    FirstLaunch({ visit ->
        launch(firstTime = true)
        visit("tutorial-start")
        BoardTouch(this, 4).drag(at(1, 1), at(1, 4))
        visit("tutorial-type")
        while (hasButton("Hint")) press("Hint")
        visit("tutorial-finished")
        press("Back")
        visit("home-fresh")
        press("Statistics")
        visit("statistics-empty")
        press("Play", "Daily King")
        visit("game-rules")
    }),

    Tabs({ visit ->
        havingPlayed { playAMonth() }
        launch()
        visit("home-streak")
        press("New Hard puzzle")
        visit("home-replace")
        press("Cancel", "Calendar")
        visit("calendar-month")
        press("Statistics")
        visit("statistics-results")
    }),

    Traveller({ visit ->
        havingPlayed { flyOverTheDateLine() }
        launch()
        press("Calendar")
        visit("calendar-skipped")
    }),

    Pages({ visit ->
        havingPlayed { practise("dead-end") }
        launch()
        press("Learn")
        visit("learn-start")
        press("Tips")
        visit("learn-tips")
        press("Back", "Lessons")
        visit("learn-lessons")
        press("Dead end")
        visit("learn-lesson")
        press("Practise")
        visit("game-practice")
        press("Hint", "Hint")
        visit("game-practised")
    }),

    Settings({ visit ->
        launch()
        press("Settings")
        visit("settings-start")
        importSampleBackup()
        visit("settings-imported")
        press("OK", "Erase all data")
        visit("settings-erase")
        press("Cancel", "Licences")
        visit("settings-licences")
    }),

    SnakeGame({ visit ->
        havingPlayed { playAMonth() }
        launch()
        val solution = dailySolution()
        press("Daily Snake", "Nudge")
        visit("game-nudge")
        press("Show me")
        visit("game-hint")
        touchBoard(solution).tap(solution.cells.getValue(solution.steps.maxOf { it.second }))
        type(solution.steps.first().second)
        waitFor(1_500)
        visit("game-break")
        press("Hint")
        visit("game-wrong")
        press("More options")
        visit("game-menu")
        press("Restart")
        solveDaily()
        visit("game-finished")
    }),

    Milestone({ visit ->
        havingPlayed { for (daysAgo in 6 downTo 1) solveDaily(daysAgo) }
        app.store.changePreferences { it.copy(numberPad = false, leftHanded = true, trueBlack = true) }
        launch()
        press("Daily Snake")
        visit("game-left")
        press("Pause")
        visit("game-paused")
        press("Resume")
        solveDaily()
        visit("game-milestone")
        press(screenText().lines().single { it.startsWith("It needed") })
        visit("game-techniques")
    }),

    LongHint({ visit ->
        app.store.changePreferences { it.copy(numberPad = false) }
        launch()
        press("Daily King")
        showLongHint()
        visit("game-cards")
        press("Next")
        visit("game-card")
    }),

    KingGame({ visit ->
        launch()
        val solution = dailySolution(Moves.KING)
        val (finger, stroke) = touchBoard(solution) to solution.strokes.first()
        press("Daily King")
        visit("game-fresh")
        finger.drag(stroke.take(stroke.size / 2))
        press("More options", "Turn the pencil on")
        val (_, laterNumber) = solution.steps[solution.steps.size * 2 / 3]
        finger.drag(stroke.dropWhile { it != solution.cells[laterNumber] }.take(4))
        visit("game-pencil")
    }),

    Solver({ visit ->
        launch()
        press("Solver")
        visit("solver-empty")
        press("Set up")
        visit("solver-size")
        press("Set up", "More options", "Examples")
        visit("solver-examples")
        press("Cancel")
        copy(GRID_WITH_HOLES)
        press("Paste")
        app.workers.withSearchesPaused {
            press("Solve")
            visit("solver-busy")
        }
        awaitIdle()
        visit("solver-unique")
        solve(GRID_WITH_TWO_SOLUTIONS)
        visit("solver-several")
        solve(GRID_WITH_TYPO)
        visit("solver-none")
        press("Find my typo")
        visit("solver-typo")
        solve(largeGrid(15))
        visit("solver-large")
        press("Help")
        visit("solver-help")
    }),

    SharedPuzzle({ visit ->
        launch(linkTo("NS1-MANGLED"))
        visit("home-mangled")
        press("OK")
        paste(GRID_WITH_HOLES)
        visit("solver-pasted")
        press("Step by step")
        visit("game-steps")
        goBack()
        press("Play it")
        visit("game-imported")
    }),

    Challenge({ visit ->
        launch(linkTo("NS1-GR5N2CZ4MYAA5EG24GDAPE35ND0SE?time=438"))
        visit("game-challenge")
        while (hasButton("Hint")) press("Hint")
        visit("game-answered")
    }),

    Returning({ visitAsReturningPlayer(it) }),

    Custom({ visitCustomPuzzles(it) }),

    Scanning({ visitScanning(it) }),

    DamagedSave({ visit ->
        launch()
        restartWithDamagedSettings()
        visit("home-trouble")
    }),
    ;

    /** Calls [visit] in each state, with its name as `SCREEN-STATE`. */
    fun take(phone: Phone, visit: (name: String) -> Unit) = phone.steps(visit)
}

/** A dialog's message keeps the language that it was worded in, so after a change it has to be raised again. */
fun Phone.raiseMessageAgain(state: String) {
    val raise: Phone.() -> Unit = when (state) {
        "home-mangled" -> ({ receive(linkTo("NS1-MANGLED")) })
        "home-trouble" -> Phone::restartWithDamagedSettings
        "settings-imported" -> Phone::importSampleBackup
        else -> return
    }
    press(activity.getString(R.string.ok))
    raise()
}

private fun linkTo(code: String) = Intent(Intent.ACTION_VIEW, Uri.parse("numbersnake://puzzle/$code"))

private fun Phone.restartWithDamagedSettings() {
    quit()
    File(app.store.folder, "settings.save").writeText("damaged")
    launch()
}

private fun Phone.importSampleBackup() {
    app.store.change { eraseAll() }
    importBackup(workspaceFile("tests/formats/1/backup.txt"))
}

/** A streak of twelve days, a day solved late, one left unfinished, and some levels. */
fun PastGames.playAMonth() {
    for (daysAgo in (22 downTo 18) + (12 downTo 1)) solveDaily(daysAgo)
    beginDaily(daysAgo = 14)
    solveDaily(daysAgo = 16, late = true)
    for (daysAgo in 3 downTo 1) solveDaily(daysAgo, Moves.KING)
    beginDaily(daysAgo = 0)
    repeat(4) { playLevel(Level.EASY, finish = true) }
    playLevel(Level.HARD, finish = false)
}

/** A streak that crosses the date line. */
private fun PastGames.flyOverTheDateLine() {
    utcOffsetMinutes = -11 * 60
    for (daysAgo in 5 downTo 4) solveDaily(daysAgo)
    utcOffsetMinutes = 60
    for (daysAgo in 2 downTo 1) solveDaily(daysAgo)
}

private fun Phone.solve(grid: String) {
    copy(grid)
    press("Paste", "Solve")
}

fun Phone.importBackup(file: File) {
    press(activity.getString(R.string.import_backup))
    pickDocument(Uri.fromFile(file))
}

fun workspaceFile(path: String) = File(System.getProperty("numbersnake.workspace"), path)

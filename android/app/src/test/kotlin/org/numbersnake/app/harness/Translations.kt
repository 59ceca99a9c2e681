package org.numbersnake.app.harness

/** The tag of each language but British English, with its resource qualifier. */
val translations: Map<String, String> = workspaceFile("core/locales").listFiles().orEmpty()
    .filter { it.isDirectory && it.name != "en" }
    .associate { it.name to "b+" + it.name.replace('-', '+') }

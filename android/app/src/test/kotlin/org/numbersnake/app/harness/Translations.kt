package org.numbersnake.app.harness

/** The tag of each language but English, with its resource qualifier. */
val translations: Map<String, String> = workspaceFile("core/locales").listFiles().orEmpty()
    .filter { it.isDirectory && !it.name.startsWith("en") }
    .associate { it.name to "b+" + it.name.replace('-', '+') }

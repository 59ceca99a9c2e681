plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
    alias(libs.plugins.kotlin.serialization)
}

val workspace: Directory = layout.settingsDirectory.dir("..")

/** The app has the version of the Rust workspace. */
val release: String = providers.fileContents(workspace.file("Cargo.toml")).asText.get()
    .substringAfter("\nversion = \"").substringBefore('"')

val languages: List<String> = workspace.dir("core/locales").asFile.listFiles(File::isDirectory).orEmpty().map {
    it.name
}

fun environment(name: String): String? = providers.environmentVariable("NUMBERSNAKE_$name").orNull

android {
    namespace = "org.numbersnake.app"
    compileSdk = 36

    defaultConfig {
        minSdk = 30
        targetSdk = 36
        versionName = release
        versionCode = release.split(".").fold(0) { code, part -> code * 100 + part.toInt() }
        // JNA brings more processors than the core is built for, and the app would crash on those.
        ndk.abiFilters += providers.gradleProperty("abis").get().split(",")
    }

    val ownKey = environment("KEYSTORE")?.let { keystore ->
        signingConfigs.create("own") {
            storeFile = workspace.file(keystore).asFile
            storePassword = environment("KEYSTORE_PASSWORD")
            keyAlias = environment("KEY_ALIAS")
            keyPassword = environment("KEY_PASSWORD") ?: storePassword
        }
    }

    // A store ties the app to the key of its first upload.
    gradle.taskGraph.whenReady {
        check(ownKey != null || !hasTask(":app:bundleRelease")) {
            "A bundle needs a key of your own. Set NUMBERSNAKE_KEYSTORE and the rest, as docs/building.md says."
        }
    }

    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "keep-rules.pro")
        signingConfig = ownKey ?: signingConfigs["debug"]
    }

    // Compressed, the classes take half the download, and a phone compiles them once in any case.
    packaging.dex.useLegacyPackaging = true
    buildFeatures.compose = true
    sourceSets.named("main") { res.directories += "../core/build/labels" }
    // Android would otherwise pick a language that only a library has. Libraries call Simplified Chinese zh-rCN.
    androidResources.localeFilters += languages.map { "b+" + it.replace('-', '+') } + "zh-rCN"
    // A language that is chosen for this app alone must not need a download.
    bundle.language.enableSplit = false
    // Lint needs the real SDK's table of API levels.
    lint.checkReleaseBuilds = false
    testOptions.unitTests.isIncludeAndroidResources = true
}

tasks.named("preBuild") { dependsOn(":core:labels") }

kotlin.compilerOptions.allWarningsAsErrors = true

dependencies {
    implementation(project(":core"))
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.compose.material3)
    implementation(libs.lifecycle.runtime)
    implementation(libs.lifecycle.viewmodel)
    implementation(libs.navigation.compose)
    debugImplementation(libs.compose.tooling)

    testImplementation(libs.compose.test)
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.kotlin.test)
    testImplementation(libs.robolectric)
    testImplementation(libs.roborazzi)
}

// The test sources also hold the screen pictures and the benchmark, which run only when asked
// for: `-Psuite=screens` or `-Psuite=benchmark`.
tasks.withType<Test>().configureEach {
    val suite = providers.gradleProperty("suite").orNull
    if (suite == null) {
        exclude("**/screens/**", "**/benchmark/**")
    } else {
        include("**/$suite/**")
        doNotTrackState("It is run for what it prints or draws.")
        testLogging.showStandardStreams = true
    }

    val library = if (suite == "benchmark") "optimisedHostLibrary" else "hostLibrary"
    val libraryFolder = layout.settingsDirectory.dir("core/build/$library")
    dependsOn(":core:$library")
    inputs.files(libraryFolder, workspace.dir("tests")).withPathSensitivity(PathSensitivity.RELATIVE)
    inputs.property("languages", providers.environmentVariable("NUMBERSNAKE_LANGUAGES").orElse(""))
    // A pass that is fetched from a cache has not been run.
    outputs.cacheIf { false }

    systemProperty("jna.library.path", libraryFolder.asFile.path)
    systemProperty("numbersnake.workspace", workspace.asFile.path)
    systemProperty("numbersnake.renew", providers.gradleProperty("renewSnapshots").isPresent)
    systemProperty("roborazzi.test.record", true)
    maxHeapSize = "3g"
    jvmArgs(
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--enable-native-access=ALL-UNNAMED",
        "-XX:+UseSerialGC",
    )
    // Tests are over before the optimising compiler pays for itself.
    if (suite != "benchmark") jvmArgs("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m")
    testLogging.exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
}

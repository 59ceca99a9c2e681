// The Rust core as an Android library: its generated Kotlin bindings and its native code.

plugins {
    alias(libs.plugins.android.library)
}

android {
    namespace = "org.numbersnake.core"
    compileSdk = 36
    defaultConfig {
        minSdk = 30
        consumerProguardFiles("keep-rules.pro")
    }
    // Programs written against earlier releases, which must still compile.
    sourceSets.named("test") { kotlin.directories += "../../tests/clients" }
}

dependencies {
    implementation(variantOf(libs.jna) { artifactType("aar") })
}

/** Runs one command of `scripts/android/core.sh`, which fills [folder]. */
abstract class RustTask : DefaultTask() {
    @get:Input abstract val command: ListProperty<String>

    @get:Internal abstract val workspace: DirectoryProperty

    @get:OutputDirectory abstract val folder: DirectoryProperty

    @get:Inject abstract val processes: ExecOperations

    @get:InputFiles
    val sources: FileTree
        get() = workspace.asFileTree.matching {
            include("Cargo.*", "core/**", "locale-tools/**", "uniffi/**", "scripts/common.sh", "scripts/android/**")
        }

    @TaskAction
    fun run() {
        val script = workspace.file("scripts/android/core.sh").get()
        processes.exec { commandLine(listOf(script, folder.get()) + command.get()) }
    }
}

fun rustTask(name: String, arguments: List<String>) = tasks.register<RustTask>(name) {
    command = arguments
    workspace = rootDir.parentFile
    folder.convention(layout.buildDirectory.dir(name))
}

rustTask("labels", listOf("labels"))
rustTask("hostLibrary", listOf("host", "dev"))
rustTask("optimisedHostLibrary", listOf("host", "release"))

androidComponents.onVariants { variant ->
    val abis = providers.gradleProperty("abis").get().split(",")
    val bindings = rustTask("${variant.name}Bindings", listOf("bindings"))
    val libraries = rustTask("${variant.name}NativeLibraries", listOf("phone") + abis)
    variant.sources.kotlin?.addGeneratedSourceDirectory(bindings, RustTask::folder)
    variant.sources.jniLibs?.addGeneratedSourceDirectory(libraries, RustTask::folder)
}

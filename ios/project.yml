# `./dev ios` makes NumberSnake.xcodeproj from this, and supplies the two variables.
name: NumberSnake
options:
  bundleIdPrefix: org.numbersnake
  deploymentTarget:
    iOS: "17.0"
  developmentLanguage: en

settings:
  base:
    # The widget's identifier and the App Group follow from this.
    APP_IDENTIFIER: org.numbersnake.app
    DEVELOPMENT_TEAM: "${TEAM}"
    MARKETING_VERSION: "${VERSION}"
    CURRENT_PROJECT_VERSION: "1"
    GENERATE_INFOPLIST_FILE: true
    # The views are checked in Swift 6 mode, but against declarations. In Swift 5 mode, whatever a
    # new SDK isolates differently is a warning and does not stop the build.
    SWIFT_VERSION: "5.0"
    SWIFT_STRICT_CONCURRENCY: complete
    SWIFT_DEFAULT_ACTOR_ISOLATION: nonisolated
    # Labels that differ only in case or punctuation would get the same symbol.
    STRING_CATALOG_GENERATE_SYMBOLS: false

packages:
  NumberSnakeKit:
    path: Kit

targets:
  NumberSnake:
    type: application
    platform: iOS
    sources:
      - App
      - Shared
      - build/labels/Localizable.xcstrings
      - build/labels/InfoPlist.xcstrings
    dependencies:
      - package: NumberSnakeKit
      - package: NumberSnakeKit
        product: NumberSnakeShared
      - target: NumberSnakeWidget
      - framework: build/NumberSnakeRust.xcframework
        embed: false
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(APP_IDENTIFIER)
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        GENERATE_INFOPLIST_FILE: false
    entitlements:
      path: build/App.entitlements
      properties:
        com.apple.security.application-groups: ["group.$(APP_IDENTIFIER)"]
    info:
      path: build/Info.plist
      properties:
        AppGroup: group.$(APP_IDENTIFIER)
        CFBundleDisplayName: Number Snake
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        CFBundleURLTypes:
          - CFBundleURLName: org.numbersnake.puzzle
            CFBundleTypeRole: Viewer
            CFBundleURLSchemes: [numbersnake]
        CFBundleDocumentTypes:
          - CFBundleTypeName: Puzzle or backup
            LSHandlerRank: Alternate
            LSItemContentTypes: [public.text]
          - CFBundleTypeName: Picture of a puzzle
            LSHandlerRank: Alternate
            LSItemContentTypes: [public.image]
        LSSupportsOpeningDocumentsInPlace: true
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.puzzle-games
        LSRequiresIPhoneOS: true
        NSCameraUsageDescription: To read a puzzle from a photo. The photo is not kept.
        # The share sheet's Save Image needs this, and asks only if it is chosen.
        NSPhotoLibraryAddUsageDescription: To save the picture of a puzzle.
        # The system otherwise offers a language for this app only to those who have listed several.
        UIPrefersShowingLanguageSettings: true
        UIApplicationSceneManifest:
          # Two windows would share one navigator.
          UIApplicationSupportsMultipleScenes: false
        UILaunchScreen:
          UIColorName: Page
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
    scheme:
      testTargets:
        - NumberSnakeUITests

  NumberSnakeWidget:
    type: app-extension
    platform: iOS
    sources:
      - Widget
      - Shared
      - build/labels/Localizable.xcstrings
    dependencies:
      - package: NumberSnakeKit
        product: NumberSnakeShared
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(APP_IDENTIFIER).widget
        TARGETED_DEVICE_FAMILY: "1,2"
        GENERATE_INFOPLIST_FILE: false
        SKIP_INSTALL: true
    entitlements:
      path: build/Widget.entitlements
      properties:
        com.apple.security.application-groups: ["group.$(APP_IDENTIFIER)"]
    info:
      path: build/WidgetInfo.plist
      properties:
        AppGroup: group.$(APP_IDENTIFIER)
        CFBundleDisplayName: Number Snake
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        NSExtension:
          NSExtensionPointIdentifier: com.apple.widgetkit-extension

  NumberSnakeUITests:
    type: bundle.ui-testing
    platform: iOS
    sources:
      - UITests
    dependencies:
      - target: NumberSnake

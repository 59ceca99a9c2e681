<?xml version="1.0" encoding="utf-8"?>
<!-- What is the same in every language. The other labels are made from each language's app.ftl in core/locales. -->
<resources>
    <string name="app_name" translatable="false">Number Snake</string>
    <string name="version" translatable="false">Number Snake %1$s</string>
    <string name="report_text" translatable="false">Number Snake %1$s, Android %2$s (%3$s)\n%4$s</string>
    <string name="either_direction" translatable="false">±1</string>
</resources>

### Only the labels that differ from those in `en`, which is British.

practised = Practiced
haptics-detail = A light tap for each number
privacy-text = Number Snake collects no data. It has no account, no ads and no network access. Your games stay on this phone and in its own backups, unless you share or export them.
licences = Licenses

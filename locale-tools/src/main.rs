//! `locale-tools android|ios FOLDER` writes a platform's label files, from each language's `app.ftl`.

mod android;
mod ios;
mod labels;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use labels::Labels;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (files, folder) = match &arguments[..] {
        [platform, folder] if platform == "android" => (android::files(&Labels::read()?), folder),
        [platform, folder] if platform == "ios" => (ios::files(&Labels::read()?), folder),
        _ => return Err("usage: locale-tools android|ios FOLDER".into()),
    };
    for (name, text) in files {
        let path = Path::new(folder).join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}

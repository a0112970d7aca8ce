//! Gives the program its icon and name in Windows' Explorer.

fn main() {
    println!("cargo::rerun-if-changed=icon.ico");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("icon.ico").set("ProductName", "Stonehall").set("FileDescription", "Stonehall");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon in Explorer: {error}");
        }
    }
}

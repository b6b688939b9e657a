//! The `gridsolve` command.

fn main() {
    gridsolve::cli::main(std::env::args_os().collect())
}

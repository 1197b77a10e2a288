import sys

if __name__ == "__main__":
    if sys.argv[-1] == "--as-worker":
        from labyrinth.processes import work

        work()
    else:
        from labyrinth.cli.main import main

        main()

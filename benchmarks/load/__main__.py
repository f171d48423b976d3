from benchmarks.load.parts import main

if __name__ == "__main__":
    main()

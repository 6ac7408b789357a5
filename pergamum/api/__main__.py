import gc

if __name__ == "__main__":
    gc.disable()  # until it is prepared to serve: imports make no garbage, and take a third less
    from pergamum.api.process import main

    main()

from pergamum.cli.main import main

main()

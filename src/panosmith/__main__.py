from panosmith.cli.main import main

main()

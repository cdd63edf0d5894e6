from reductlab.cli import main

raise SystemExit(main())

from training_coach.cli import main

raise SystemExit(main())

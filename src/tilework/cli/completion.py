from tilework.cli.arguments import level_names as level_names  # TRANSITIONAL: cli.arguments

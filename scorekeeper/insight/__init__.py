"""What the cards and scores mean: advice, odds and reviews. Nothing here stores or serves."""

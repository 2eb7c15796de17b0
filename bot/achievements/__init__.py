"""What earns each achievement: pure rules, none of which rewards a loss or the size of a bet."""

"""The playground's decisions. The page sends `commands:perform` a line and draws the reply."""

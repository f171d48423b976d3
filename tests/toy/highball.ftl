game-title = Highball
game-short = Highball
game-tags = highball
game-about = **Highball**: the highest d8 wins.
game-learn = Highball needs no lesson.
game-seasons-highball = Highball

game-daily-name = Highball
game-daily-about = **Highball:** one throw.
game-daily-play = Play Highball
game-daily-past = The best throw
game-daily-choose = See a player's throw

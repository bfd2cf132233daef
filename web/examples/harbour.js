// The tide stands in for a game: it stops when a conversation opens, and goes on when it ends.
document.addEventListener('palaver-pause', () => document.body.classList.add('paused'));
document.addEventListener('palaver-resume', () => document.body.classList.remove('paused'));

package screen

// Progress is the path of the user's results against the computer.
const Progress = "/progress"

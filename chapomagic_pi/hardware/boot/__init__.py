"""The boot files on the SD card: what we write there, and which pins they give away."""

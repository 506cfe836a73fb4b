id: toy
name: Charms
version: 1
source: Made up, to test the contract between the core and a system.
terms: MIT, like the code.

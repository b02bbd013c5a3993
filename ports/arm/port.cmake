# This port ships nothing: on an ARM machine, ./run builds the game as it does anywhere. It is here to
# show that the simulation gives the same hashes there, so it builds only what needs no SDL.
set_target_properties(squall PROPERTIES EXCLUDE_FROM_ALL ON)
add_link_options(-static)

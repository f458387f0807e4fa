"""The figures beside the board."""

from boards import classic


def figures_beside_the_board(player):
    player.controller.start(classic("*....", ".....", "...*.", "*...."))
    player.choose("side-panel")
    panel = player.window.figures.panel
    player.click((4, 0))
    panel.refresh()
    yield "figures in play", player.window
    player.think(12_345)
    player.click((0, 0))
    panel.refresh()
    yield "figures after a loss", player.window
    panel.choose_button.click()
    chooser = player.dialog()
    yield "choosing the figures", chooser
    chooser.close()
    player.choose("side-panel")

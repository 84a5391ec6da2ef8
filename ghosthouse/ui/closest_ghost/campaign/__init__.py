"""Interface of the campaign: the house, its panels, and the opponents' remarks."""

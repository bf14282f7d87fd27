"""What a prize needs of a series: a table's proof, exclusions for a period, and a count of who came back."""

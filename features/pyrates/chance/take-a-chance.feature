Feature: Take a Chance

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20
    And Marie commands a crew of 20
    And it is turn 1
    And the game is at Take a Chance

  @pyrates.chance.draw
  Rule: A player with fewer than [3] chance cards may draw one.

    Scenario: From two to three
      Given Anne has 2 chance cards
      When Anne draws a chance card
      Then Anne has 3 chance cards

    Scenario: A full hand draws nothing
      Given Anne has 3 chance cards
      When Anne draws a chance card
      Then the move is refused under pyrates.chance.draw

    Scenario: One card a turn
      When Anne draws a chance card
      And Anne draws a chance card
      Then the move is refused under pyrates.chance.draw

  @pyrates.chance.discard-and-draw
  Rule: A player with a full hand may throw one card away and draw another.

    Scenario: A card is changed
      Given Anne has 3 chance cards
      When Anne discards and draws
      Then Anne has 3 chance cards
      And the discard pile has 1 card

  @pyrates.chance.oldest-first
  Rule: If they like, the players draw in order of age, from the oldest down.

    Scenario: The elder has missed her turn
      Given Anne is 40 years old
      And Marie is 12 years old
      When the table agrees on drawing by age
      And Marie draws a chance card
      And Anne draws a chance card
      Then the move is refused under pyrates.chance.oldest-first

  @pyrates.chance.play
  Rule: A player may play a chance card from hand, and it goes to the discards. The card says when, and what it does.

    Scenario: A card is played, and replaced in Take a Chance
      Given Anne has 3 chance cards
      When Anne plays a chance card on Marie
      Then Anne has 2 chance cards
      And the discard pile has 1 card
      When Anne draws a chance card
      Then Anne has 3 chance cards

    Scenario: A card is played by name, out of turn, and leaves the initiative where it was
      Given Anne has 1 chance card
      And Marie has the initiative
      When Anne plays the Sudden Squall card on Marie
      Then Anne has 0 chance cards
      And Marie has the initiative

    Scenario: An empty hand
      When Anne plays a chance card
      Then the move is refused under pyrates.chance.play

    Scenario: A card makes another player discard
      Given Anne has 1 chance card
      And Marie has 3 chance cards
      When Anne plays a chance card on Marie
      And Marie loses 2 chance cards
      Then Marie has 1 chance card
      And the discard pile has 3 cards

Feature: A stated price, a heading, and what is not so

  Background:
    Given Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is in port at Tortuga
    And Tortuga demands sugar

  Scenario: A price that the rules do not give refuses the move
    Given Anne carries 3 rum
    When Anne sells 3 rum for 18 gold
    Then the move is refused under merchants.base.pay
    And Anne has 10 gold

  Scenario: The referee may insist on what was received
    Given Anne carries 3 rum
    When Anne sells 3 rum for 18 gold anyway
    Then Anne has 28 gold

  Scenario: The referee may insist on what was paid
    Given Anne has 2 damage to hull
    When Anne repairs the hull for 1 gold anyway
    Then Anne has 9 gold
    And Anne has 0 damage to hull

  Scenario: A heading with no border asks where to
    Given Anne is at sea off Havana
    When Anne sails north
    And Anne sails to Nassau
    Then Anne is at sea off Nassau

  Scenario: A ship is sold only for another
    When Anne sells the sloop
    And Anne buys a flute
    Then Anne has 5 gold

  Scenario: A denial leaves alone what already agrees with it
    Given Anne is not at Havana
    And Anne does not sail a galleon
    And Anne is not a Dutch captain
    And Tortuga is not Spanish
    And Tortuga does not demand rum
    And Tortuga is not poor
    And France is not at war
    Then Anne is in port at Tortuga
    And Anne is an English captain in a sloop
    And Tortuga is French
    And Tortuga demands sugar

  Scenario: What is denied is asked for again
    Given Anne carries 3 sugar
    And Tortuga does not demand sugar
    When Anne sells 3 sugar
    And Tortuga demands rum
    Then Anne has 19 gold

  Scenario: A denial ends a war, a fortune, an investment and an NPC's stay
    Given France and Spain are at war
    And Havana is prosperous
    And Marie has 2 investments in Havana
    And the small pirate is at sea off Nassau
    And the Dutch navy is at sea off Nassau
    And Spain is not at war
    And Havana is not prosperous
    And nobody has invested in Havana
    And no NPC pirate is in play
    Then there is no war
    And Havana is neither prosperous nor poor
    And Marie has 0 investments in Havana
    And the small pirate is not in play
    And the Dutch navy is in play

  Scenario: Places by way of a home or another captain
    Given Anne hails from Nassau
    And Anne is in the home port
    And Marie is in the same sea-zone as Anne
    Then Anne is in port at Nassau
    And Marie is at Nassau

  Scenario: The merchant track
    Given there is no merchant off Havana
    And there is no merchant off Nassau
    Then the merchant track holds 2 tokens
    Given there is a merchant in every sea-zone
    Then there is a merchant off Havana

  Scenario: Favors come last, as stated
    Given Anne has bought a nation's favors in this port action
    When Anne buys chain shot
    Then the move is refused under merchants.favors.buy-last

  Scenario: A stated fight bars scouting before any round has begun
    Given Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne has fought Marie this turn
    When Anne scouts for Marie
    Then the move is refused under merchants.turns.no-rescout

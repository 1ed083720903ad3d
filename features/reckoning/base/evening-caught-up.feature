Feature: Catching up

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And a sack pays 0 loot
    When Marie places 2 cubes on island 1, catching up

  Scenario: The voyage and the influence are assumed
    Then Marie is at island 1
    And Marie controls island 1
    And Marie has 0 influence

  Scenario: But only when the line catches up
    When Anne places 1 cube on island 1
    Then the move is refused under reckoning.base.sail

  Scenario: An assumed voyage still meets the garrison
    When Marie builds a garrison
    And Anne places a cube on island 1, catching up
    Then Anne has 1 damage

  Scenario: The island is asked for
    When Anne places a cube, catching up
    And Anne is at island 1
    Then Anne has 1 cube on island 1

  Scenario: A full track with one rival on it
    Given Marie has 3 cubes on island 1
    When Anne places a cube on island 1, catching up
    Then Marie has 2 cubes on island 1

  Scenario: Another player's move ends the turn, and keeps what that player has just played
    When Marie gains 2 influence
    And Anne plays a crew card with 2 cannons, catching up
    And Anne attacks Marie, catching up
    Then Marie has 0 influence
    And Anne is at island 1
    And the attack has 3 cubes

  Scenario: Cards that went on a defense do not last into the defender's own turn
    When Anne attacks Marie, catching up
    And Marie plays a crew card with 2 cannons, catching up
    And Marie wins the battle, catching up
    And Marie attacks Anne, catching up
    Then the attack has 1 cube

  Scenario: Goods and room that the move shows she had
    When Marie loads 9 cargo, catching up
    And Anne buys a Merchant advancement for 2 cargo, catching up
    Then Marie has 9 cargo aboard
    And Anne has 0 cargo aboard
    And Anne is on the open sea

  Scenario: A battle with no result is passed over
    When Anne attacks a Merchant with 1 pirate ability, catching up
    And Anne takes 2 damage
    And Marie sails to the harbor, catching up
    Then Anne is in Merchant Mode
    And Anne has 2 damage

  Scenario: A raid shows that the fort was beaten
    When Anne attacks the fort on island 1, catching up
    And Anne removes 1 cube, catching up
    Then island 1 has no fort
    And Anne has 1 loot to choose

  Scenario: Nothing else does, so the fort still stands
    When Anne attacks the fort on island 1, catching up
    And Marie sails to the harbor
    Then the move is refused under reckoning.base.one-thing-at-a-time
    When Marie sails to the harbor, catching up
    Then island 1 has a fort
    When Anne raids the port, catching up
    Then the move is refused under reckoning.raid.forts-first

  Scenario: A Pirate whose attack was never entered
    When Anne turns Pirate, catching up
    Then Anne is a Pirate

  Scenario: No rule is waived
    Given Anne is a Pirate
    When Anne places a cube on island 1, catching up
    Then the move is refused under reckoning.pirate.no-influence
    Given Anne is at island 1
    When Marie loads 1 cargo, catching up
    Then the move is refused under reckoning.base.blockade

  Scenario: An ability that was entered cannot both fight and raid
    When Anne gains 1 pirate ability
    Given Anne is a Pirate
    When Anne beats Marie with 1 pirate ability, catching up
    And Anne raids the port with 1 influence and 1 pirate ability, catching up
    Then the move is refused under reckoning.raid.battle-or-raid

  Scenario: If none was entered, she had one for each
    Given Anne is a Pirate
    When Anne beats Marie with 1 pirate ability, catching up
    And Anne removes 2 cubes with 1 pirate ability, catching up
    Then Anne has 2 pirate abilities
    And Anne has 2 loot to choose

  Scenario: The loot says how many cubes went
    Given Anne is a Pirate
    When Anne raids the port on island 1, catching up
    And Anne plunders 1 cargo, catching up
    And Anne plunders 1 coin, catching up
    Then island 1 has 0 cubes on its track

  Scenario: Loot that is entered as a gain is not given twice, and the rest is taken in coin
    Given Anne is a Pirate
    When Anne removes 2 cubes on island 1, catching up
    And Anne gains 1 cargo, catching up
    And Anne sails to the harbor, catching up
    Then Anne has 1 cargo aboard
    And Anne has 1 coin aboard

  Scenario: A defender whose voyage was never entered
    Given Anne is a Pirate
    And Marie is in the harbor
    When Anne raids the port on island 1, catching up
    And Marie defends, catching up
    And Anne attacks Marie, catching up
    And Marie wins the battle
    Then Marie is at island 1
    And Marie has 2 cubes on island 1

  Scenario: A forced battle that was never entered
    Given Anne is a Pirate
    And Anne is at island 2
    When Marie sails to island 2
    And Anne sails to the harbor, catching up
    Then Marie is in Merchant Mode

  Scenario: A final score ends the game
    When Anne wins with 80 coins, catching up
    Then Anne has won

Feature: Results in one line

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 is called Gull Rock
    And Gull Rock has 3 slots
    And Anne is at Gull Rock
    And Marie is at Gull Rock
    And Marie has 1 permanent cube on Gull Rock
    And Marie has 2 cubes on Gull Rock
    And a sack pays 0 loot

  Scenario: The defender's crowns come first
    When Anne attacks Marie
    And Marie wins the battle by 3 crowns to 1
    Then Anne has 1 damage
    And Marie has 0 damage

  Scenario: A level count is no win for the defender
    When Anne attacks Marie
    And Marie wins the battle by 2 crowns to 2
    Then the move is refused under reckoning.base.battle
    When Marie has 2 crowns to 2 for Anne
    Then Marie has 1 damage

  Scenario: The loser's damage is part of the total
    When Anne attacks Marie
    And Anne loses the battle, taking 3 damage
    Then Anne has 3 damage

  Scenario: The sides go unnamed
    When Anne attacks Marie
    And the battle is tied
    And Anne attacks Marie
    And the attacker wins
    And Anne attacks Marie
    And the defense wins
    Then Marie has 2 damage
    And Anne has 1 damage

  Scenario: A whole battle asks whether the attacker had a pirate ability
    When Anne beats a Merchant
    And Anne beats a Merchant with 0 pirate abilities
    Then Anne is a Pirate

  Scenario: With one, she stays in Merchant Mode
    Given Anne has 1 pirate ability
    When Anne beats Marie with 1 pirate ability
    Then Anne is in Merchant Mode
    And Marie has 1 damage

  Scenario: A Pirate is not asked
    Given Anne is a Pirate
    When Anne loses to a Merchant
    Then Anne has 1 damage

  Scenario: A sinking counts once, however often it is told
    Given Anne is a Pirate
    When Anne sinks Marie
    And Marie is sunk
    And Anne sinks Marie
    And Anne takes 5 coins from Marie
    And Marie sails to the harbor
    Then Anne has 5 coins aboard
    And Marie has 10 coins in the harbor
    And Marie has 0 damage

  Scenario: A sinking that is told after the crowns
    When Anne attacks Marie
    And Anne wins the battle
    And Anne sinks Marie
    Then Anne has 5 coins aboard

  Scenario: A fort in one line, and told again
    Given Gull Rock has a fort
    And Anne is a Pirate
    When Anne destroys the fort
    And the fort falls
    And Anne destroys the fort
    Then Gull Rock has no fort

  Scenario: The ship's cubes are given as one number
    Given Gull Rock has a fort
    When Anne attacks the fort
    And Marie defends the fort with 3 cubes
    Then Marie fights with 8 cubes
    When the fort holds
    Then Anne has 1 damage
    And Gull Rock has a fort

  Scenario: A raid as it is told at the table
    Given Anne is a Pirate
    And Anne has 2 influence
    And Anne has 1 pirate ability
    When Anne raids the port on Gull Rock
    And Marie defends
    And Anne wins the battle
    And Anne removes 2 cubes
    And Anne sacks the port with a pirate ability
    And Anne plunders 2 cargo
    And the port is sacked
    Then Gull Rock is sacked
    And Anne has 2 cargo aboard
    And Anne has 0 influence

  Scenario: A raid that is beaten off has cost its influence
    Given Anne is a Pirate
    And Anne has 1 influence
    When Anne raids the port
    And Marie wins the battle
    And the raid is cancelled
    Then Marie has 2 cubes on Gull Rock
    And Anne has 0 influence

  Scenario: Cubes that the raid has removed are not removed again
    Given Anne is a Pirate
    And Anne has 2 influence
    And Marie is in the harbor
    When Anne raids the port with 1 influence
    And Anne removes 1 cube
    Then Marie has 1 cube on Gull Rock

  Scenario: A raid and its loot, with a pirate ability once the influence is spent
    Given Anne is a Pirate
    And Anne has 1 influence
    And Anne has 1 pirate ability
    When Anne raids the port for 2 coins
    Then Anne has 2 coins aboard
    And Anne has used 1 pirate ability in raids
    And Gull Rock is a Port

  Scenario: More cubes than the track has
    Given Anne is a Pirate
    And Anne has 3 influence
    When Anne removes 3 cubes
    Then the move is refused under reckoning.raid.remove-cubes

  Scenario: A sack takes one ability more than the track has cubes
    Given Anne is a Pirate
    And Anne has 4 influence
    When Anne sacks the port
    Then Gull Rock is sacked
    And Anne has 1 influence
    And Anne has 2 loot to choose

  Scenario: A price that was left out
    Given Anne has 3 cargo aboard
    And Anne has 3 damage
    When Anne buys an advancement
    And Anne buys an advancement for 2 cargo
    And Anne repairs all damage
    Then Anne has 1 cargo aboard
    And Anne has 0 damage

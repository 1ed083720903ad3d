Feature: An evening that is told late, twice or in part

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given a sack pays 0 loot
    When Marie places 3 cubes on island 1, catching up
    And Marie takes control, catching up

  Scenario: Control is taken on the referee's word, with no question about slots
    Then Marie controls island 1
    And Marie has 3 cubes on island 1
    And Marie has 1 permanent cube on island 1

  Scenario: The printed length takes the place of the guess
    When Anne places 2 cubes on island 2, catching up
    Then nobody controls island 2
    Given island 2 has 3 slots
    Then Anne controls island 2
    And Anne has 1 permanent cube on island 2

  Scenario: Control may be stated
    Given Anne controls island 2
    Then island 2 is a Port

  Scenario: A building shows who controls an island, but not against a rival's cubes
    When Anne builds a fort on island 2, catching up
    Then Anne controls island 2
    When Anne builds a fort on island 1, catching up
    Then the move is refused under reckoning.base.build

  Scenario: A defense that is told after the raid cancels it
    Given Anne is a Pirate
    When Anne removes 2 cubes on island 1, catching up
    And Anne plunders 2 coins
    And Marie defends the port, catching up
    And Marie wins the battle
    Then Marie has 3 cubes on island 1
    And Anne has 0 coins aboard
    And Anne has 0 loot to choose

  Scenario: If the Pirate wins that battle, the raid takes what it took
    Given Anne is a Pirate
    And Marie is in the harbor
    When Anne raids the port with 2 influence on island 1, catching up
    And Marie defends, catching up
    And Anne wins the battle
    Then Marie has 1 cube on island 1
    And Anne has 2 loot to choose

  Scenario: The defender's win alone takes back a Sack
    Given Anne is a Pirate
    When Anne sacks the port on island 1, catching up
    And Marie wins the battle, catching up
    Then Marie controls island 1
    And island 1 is a Port

  Scenario: An owner who stood aside cannot defend afterwards
    Given Anne is a Pirate
    When Anne raids the port on island 1, catching up
    And Marie does not defend
    And Anne removes 1 cube, catching up
    And Marie defends the port, catching up
    Then the move is refused under reckoning.merchant.defend-port

  Scenario: A defense shows that there was a raid
    Given Anne is a Pirate
    When Marie defends the port, catching up
    And Marie wins the battle
    Then Anne is at island 1
    And Anne has 1 damage

  Scenario: A raid shows that the track had more cubes
    Given Anne is a Pirate
    When Anne removes 4 cubes on island 1, catching up
    Then Anne has 4 loot to choose
    And island 1 is a Port

  Scenario: A pirate ability clears the permanent cubes in a later turn
    Given Anne is a Pirate
    When Anne removes 3 cubes on island 1, catching up
    And Marie sails to the harbor, catching up
    And Anne sacks the port with a pirate ability, catching up
    Then island 1 is sacked

  Scenario: The raider has sailed on before the island is resettled
    Given Anne is a Pirate
    When Anne sacks the port on island 1, catching up
    And Marie places 2 cubes, catching up
    Then Marie has 2 cubes on island 1

  Scenario: Only a Pirate raids, and a sacked island is no Port
    When Anne raids the port on island 1, catching up
    Then the move is refused under reckoning.raid.replaces-influence
    Given Anne is a Pirate
    And island 1 is sacked
    When Anne raids the port on island 1, catching up
    Then the move is refused under reckoning.raid.port

  Scenario: A result and its damage count once, however they are told
    When Anne attacks Marie, catching up
    And Anne wins the battle
    And Marie loses the battle, catching up
    And Marie takes 2 damage, catching up
    Then Marie has 2 damage

  Scenario: Plunder with no raid is a reward
    When Anne beats a Merchant with 1 pirate ability, catching up
    And Anne plunders 3 cargo, catching up
    Then Anne has 3 cargo aboard

  Scenario: A letter covers the other Empire's Merchant
    Given Letters of Marque is switched on
    When Anne gains a Letter of Marque, catching up
    And Anne attacks a Merchant of the other Empire, catching up
    Then Anne is in Merchant Mode

  Scenario: A crew card's level is only logged
    When Anne levels up a crew card
    Then Anne has played 0 crew cards

  Scenario: A winner with no scores
    When Anne wins the game, catching up
    And the game ends, catching up
    Then Anne has won

Feature: Totals, and what has been done so far

  Background:
    Given a game of Merchants & Marauders with Battle Overhaul, Free Trade, Surprise Attack, Simultaneous Turns and Surrender
    And Anne is an English captain in a frigate
    And Piet is a Dutch captain in a sloop
    And Anne is in port at Tortuga
    And Tortuga demands sugar

  Scenario: A total that agrees changes nothing
    Given Anne carries 2 rum
    And Anne carries 2 cargo cards
    Then Anne carries 2 rum

  Scenario: A total that does not leaves the kinds to be asked for
    Given Anne carries 3 cargo cards
    When Anne sells 2 rum
    And Anne carries 2 rum
    Then Anne has 16 gold

  Scenario: A full hold
    Given Anne carries 3 rum
    Then the hold of Anne is full

  Scenario: No bounties, and so no pirate
    Given Anne has 2 French bounties
    And Anne has 1 Dutch bounty
    Then Anne has 3 bounties in all
    Given Anne has no bounties
    Then Anne is not a pirate
    And Anne is not wanted by France

  Scenario: Being wanted shuts a port, whatever the count
    Given Anne is at sea
    And Anne hails from Nassau
    And Anne is wanted by France
    When Anne enters port
    Then the move is refused under merchants.base.bounty-ports

  Scenario: The count is asked for when a reward turns on it
    Given Piet is wanted by France
    And Anne is attacking Piet
    When Anne sinks Piet
    And Piet has 3 French bounties
    Then Anne has 25 gold

  Scenario: Some contraband
    Given Anne carries some contraband
    Then Anne carries some contraband
    And the cargo of Anne is in doubt

  Scenario: Nothing of a kind
    Given Anne is armed with grapeshot
    And Anne is fitted with hammocks
    And Anne has 1 damage to hull
    And Anne has no weapons
    Then Anne is fitted with hammocks
    And Anne has 1 damage in all
    Given Anne has no mods
    And Anne has no damage
    Then Anne has no fittings
    And Anne is undamaged

  Scenario: At sea, off the same port
    Given Anne is at sea
    Then Anne is at sea off Tortuga

  Scenario: In port, and the port is asked for
    Given Piet is in port
    When Piet leaves port
    And Piet is at Havana
    Then Piet is at sea off Havana

  Scenario: At a new place, and whether in port is asked for
    Given Anne is at Bridgetown
    When Anne leaves port
    And Anne is in port
    Then Anne is at sea off Bridgetown

  Scenario: One port action for each port
    Given Anne has finished a port action here this turn
    When Anne buys grapeshot
    Then the move is refused under merchants.base.action-port
    Given Anne has taken no port action here this turn
    When Anne buys grapeshot
    Then the move is allowed

  Scenario: Selling comes before buying
    Given Anne carries 1 rum
    And Anne has begun buying goods in this port action
    When Anne sells 1 rum
    Then the move is refused under merchants.base.port-order
    Given Anne has not begun buying goods in this port action
    When Anne sells 1 rum
    Then Anne has done no other business in this port action

  Scenario Outline: One try in a port action
    Given Anne has 1 damage to crew
    And Anne has <tried> in this port action
    When Anne <tries>
    Then the move is refused under merchants.base.<clause>

    Examples:
      | tried                       | tries             | clause            |
      | asked for a rumor           | asks for a rumor  | port-rumor-once   |
      | rolled for crew             | recruits          | port-recruit-once |
      | failed a roll for a mission | claims a mission  | port-mission-once |

  Scenario Outline: One try in a turn
    Given Anne is at sea
    And Piet is at sea off Tortuga
    And the French navy is at sea off Tortuga
    And Anne has <tried> this turn
    When Anne scouts for <target>
    Then the move is refused under merchants.base.<clause>

    Examples:
      | tried                  | target          | clause            |
      | missed the merchant    | a merchant      | raid-find-once    |
      | missed Piet            | Piet            | action-scout-once |
      | missed the French navy | the French navy | action-scout-once |
      | fought the French navy | the French navy | action-scout-once |

  Scenario: A variant is switched off, and on again
    Given Surrender is switched off
    And Anne is attacking Piet
    When Piet surrenders to Anne, who takes nothing
    Then the move is refused under merchants.surrender.offer
    Given there is no battle
    And Surrender is switched on
    And Anne is attacking Piet
    When Piet surrenders to Anne, who takes nothing
    Then the move is allowed

  Scenario: Without Simultaneous Turns, players take turns
    Given Simultaneous Turns is switched off
    When round 1 begins
    Then Anne is to play

  Rule: In a battle

    Background:
      Given Anne is at sea
      And Anne is attacking Piet

    Scenario: A surprise attacker may board at once
      When Anne boards
      Then the move is refused under merchants.base.combat-first-round
      Given Anne has made a surprise attack
      When Anne boards
      Then Anne has chosen to board

    Scenario: A boarding that is won may be called off
      Given Anne has won the roll to board
      When Anne calls off the boarding
      Then Anne is not in crew combat

    Scenario: No ram after hooks
      Given Anne is fitted with a naval ram
      And Anne has used grappling hooks this round
      And Anne has won the roll to board
      When Anne rams
      Then the move is refused under merchants.overhaul.ram-grappling-hooks

    Scenario: Fire spares the cannons
      Given Anne has a fire hit to place
      When Anne puts a hit on cannons
      Then the move is refused under merchants.overhaul.fire-spares-cannons

    Scenario: Long guns fire once
      Given Anne is fitted with long guns
      And Anne has fired the long guns
      When Anne fires the long guns
      Then the move is refused

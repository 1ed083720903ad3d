Feature: Ways to the moves that the rulebook's scenarios come to only by facts that a rehearsal cannot bring about

  Scenario: A reinforced hull is used, and then repaired
    Given a game of Merchants & Marauders
    And Anne is an English captain in a sloop
    And Marie is a French captain in a sloop
    And Marie is fitted with a reinforced hull
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne is attacking Marie
    And Anne has Seamanship 2
    And Marie has Seamanship 2
    When Anne shoots
    And Marie shoots
    And Anne rolls 1 skull
    And Marie rolls 0 skulls
    And Anne rolls skull
    And Marie uses the reinforced hull against a skull
    And Marie escapes
    And Marie enters port
    And Marie repairs the reinforced hull

  Scenario: A defender's explosive shot blows a raider up
    Given a game of Merchants & Marauders with Raid a Port, Location Raids 2.0 and Battle Overhaul
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Anne has 2 damage to hull
    And Anne has 2 damage to cannons
    And Marie is a French captain in a sloop
    And Marie is in port at Havana
    And Marie is armed with explosive shot
    When Anne raids the port
    And Marie defends the port
    And Marie places explosive shot on a hit card
    And the cards show 0 escapes
    And the explosive shot card hits Anne
    And Anne rolls 4

  Scenario: A stolen ship is handed back
    Given a game of Merchants & Marauders with Epic Battles, Escort, Simultaneous Turns and Battle Overhaul
    And Anne is an English captain in a galleon
    And Piet is a Dutch captain in a frigate
    And Anne is at sea off Havana
    And Piet is at sea off Havana
    And Anne has Leadership 3
    And the Spanish navy is at sea off Havana
    And the Spanish navy has Leadership 2
    And Anne is attacking the Spanish navy
    And Piet is in the battle
    And the Spanish navy fights aboard the ship of Anne
    And the Spanish navy has fought 1 round of crew combat
    And Anne has fought 1 round of crew combat
    When Piet escapes
    And Anne steals the ship
    And Anne rolls 1 skull
    And the Spanish navy rolls 0 skulls
    And 6 gold is found aboard Anne
    And Anne makes peace with the Spanish navy
    And play on

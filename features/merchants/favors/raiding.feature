Feature: Favors 2.0: raids

  Background:
    Given a game of Merchants & Marauders with Favors 2.0
    And Anne is an English captain in a frigate
    And Anne is at sea off Caracas
    And Anne has Seamanship 1
    And Spain and France are at war

  @merchants.favors.war-merchant-raid
  Rule: In a war, a successful raid on one side's merchant earns [1] favor from the other side.

    Background:
      Given Anne has a merchant in sight

    Scenario Outline: A <nation> prize
      When Anne raids a <nation> merchant
      And Anne rolls 1
      And the cards show 2 escapes
      And Anne loots 5 gold
      Then Anne has <favors> French favors
      And Anne has <favors> favors in all

      Examples:
        | nation  | favors |
        | Spanish | 1      |
        | Dutch   | 0      |

    Scenario: The prize gets away
      When Anne raids a Spanish merchant
      And Anne rolls 1
      And the cards show 3 escapes
      And Anne retreats from the raid
      Then Anne has 0 favors in all

  @merchants.favors.war-raid
  Rule: In a war, a successful raid on one side's location or port earns [1] favor from the other side.

    Background:
      Given there is a town off Caracas
      When Anne raids the town
      And the cards show 0 escapes
      And Anne leads the assault

    Scenario: A Spanish town in wartime
      When Anne loots 5 gold
      Then Anne has 1 French favor

    Scenario: A Spanish port in wartime
      Given a game of Merchants & Marauders with Favors 2.0 and Raid a Port
      And Anne is an English captain in a frigate
      And Anne hails from Nassau
      And Anne is at sea off Caracas
      And Spain and France are at war
      When Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 5 gold
      Then Anne has 1 French favor

    Scenario: A Spanish town in peacetime
      Given there is no war
      When Anne loots 5 gold
      Then Anne has 0 favors in all

  @merchants.favors.war-raid-exempt
  Rule: Raids on natives and pirate havens earn no wartime favor.

    Scenario Outline: The <location> in Spanish waters
      Given there is a <location> off Caracas
      When Anne raids the <location>
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 5 gold
      Then Anne has 0 French favors

      Examples:
        | location     |
        | natives      |
        | pirate haven |

  @merchants.favors.haven-raid
  Rule: A successful raid on a pirate haven earns [1] favor from the nation of its sea-zone.

    Background:
      Given there is a pirate haven off Caracas
      When Anne raids the pirate haven
      And the cards show 0 escapes
      And Anne leads the assault

    Scenario: Spain is grateful
      When Anne loots 5 gold
      Then Anne has 1 Spanish favor

    Scenario: Nobody is grateful in neutral waters
      Given Caracas is neutral
      When Anne loots 5 gold
      Then Anne has 0 favors in all

    Scenario Outline: A traitor is thanked by the nation that now holds the waters
      Given a game of Merchants & Marauders with <variants>
      And Anne is an English captain in a flute
      And Anne has Influence 1
      And Anne has 20 gold
      And Anne is in port at Havana
      When Anne invests and claims the port
      And Anne rolls skull
      And Anne leaves port
      And Anne earns 1 Dutch bounty
      Given there is a pirate haven off Havana
      When Anne raids the pirate haven
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 5 gold
      Then Anne is a traitor
      And Anne has 3 English favors
      And Anne has 0 Spanish favors

      Examples:
        | variants                              |
        | Piracy 2.0, Investment and Favors 2.0 |
        | every variant                         |

  @merchants.favors.haven-rumor
  Rule: A pirate haven is neutral, so a favor of any nation redraws its rumor.

    Background:
      Given there is a pirate haven off Caracas
      And Anne has 1 Dutch favor
      When Anne earns 1 French bounty

    Scenario: A Dutch favor in Spanish waters
      When Anne visits the pirate haven
      And Anne redraws the haven's rumor with a Dutch favor
      Then Anne has 0 Dutch favors

    Scenario: A rumor from elsewhere
      Given Anne holds a rumor
      When Anne redraws the haven's rumor with a Dutch favor
      Then the move is refused under merchants.favors.haven-rumor

    Scenario: Not once the visitor is no longer a pirate
      When Anne visits the pirate haven
      And Anne is pardoned by France
      And Anne redraws the haven's rumor with a Dutch favor
      Then the move is refused
      And Anne has 1 Dutch favor

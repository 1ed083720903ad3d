Feature: Piracy 2.0: wanted by all four nations

  Background:
    Given a game of Merchants & Marauders with Piracy 2.0 and Investment
    And Anne is an English captain in a sloop
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Anne has found Marie
    When Anne earns 1 Dutch bounty
    And Anne earns 1 English bounty

  @merchants.piracy.four-nations-glory
  Rule: A pirate who earns a bounty from each of the four nations scores [1] glory.

    Scenario: The fourth nation scores
      When Anne earns 1 Spanish bounty
      And Anne earns 1 French bounty
      Then Anne has 1 glory
      And Anne has 1 glory from the four nations

    Scenario: Four bounties from three nations do not
      When Anne earns 2 Spanish bounties
      Then Anne has 0 glory

    Scenario: It comes on top of the point for the battle
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie
      And Anne sinks Marie
      Then Anne has 2 glory

  @merchants.piracy.four-nations-once
  Rule: Each captain scores for the four nations only once.

    Background:
      When Anne earns 1 Spanish bounty
      And Anne earns 1 French bounty

    Scenario: Earning the set again scores nothing
      When Anne is pardoned by France
      And Anne earns 1 French bounty
      Then Anne has 1 glory

    Scenario: The player's next captain can score it
      When Anne dies
      And Anne starts in Nassau as an English captain in a sloop
      And Anne earns 1 Dutch bounty
      And Anne earns 1 English bounty
      And Anne earns 1 French bounty
      And Anne earns 1 Spanish bounty
      Then Anne has 2 glory

  @merchants.piracy.four-nations-together
  Rule: The four nations' bounties must all be held at one time.

    Background:
      When Anne earns 1 Spanish bounty
      And Anne is pardoned by England
      And Anne earns 1 French bounty

    Scenario: A pardoned bounty no longer counts
      Then Anne has 0 glory

    Scenario: Earning it again completes the set
      When Anne earns 1 English bounty
      Then Anne has 1 glory

  @merchants.piracy.four-nations-earned
  Rule: Only earned bounties count towards the four nations.
    A starting bounty is not earned, nor is one from an investment, a frame, a false accusation or a
    captain's ability.

    Scenario: An investment bounty does not count
      Given Anne is in port at Havana
      And Anne has Influence 1
      When Anne invests and claims the port
      And Anne rolls skull
      And Anne earns 1 French bounty
      Then Anne has 1 Spanish bounty
      And Anne has 0 glory

    Scenario: A frame does not count
      When Anne gains 1 Spanish bounty
      And Anne earns 1 French bounty
      Then Anne has 0 glory

    Scenario: A starting bounty does not count
      When Piet starts in Curaçao as a Dutch captain in a sloop, with 1 Spanish bounty
      And Piet earns 1 Dutch bounty
      And Piet earns 1 English bounty
      And Piet earns 1 French bounty
      Then Piet has 0 glory

    Scenario: An earned bounty counts beside an unearned one
      When Anne gains 1 Spanish bounty
      And Anne earns 1 French bounty
      And Anne earns 1 Spanish bounty
      Then Anne has 1 glory

    Scenario: An unearned bounty spoils its nation, if read that way
      Given the table reads merchants.piracy.mixed-bounties as all-earned
      When Anne gains 1 Spanish bounty
      And Anne earns 1 French bounty
      And Anne earns 1 Spanish bounty
      Then Anne has 0 glory

    Scenario: A deed counts even when the nation has no token left to add
      When Anne gains 5 Spanish bounties
      And Anne earns 1 French bounty
      And Anne earns 1 Spanish bounty
      Then Anne has 1 glory

  @merchants.piracy.four-nations-survive
  Rule: The pirate must survive the deed that earns the last of the four bounties.

    Background:
      When Anne earns 1 Spanish bounty
      And Anne attacks Marie

    Scenario: Sunk in the attack that completed the set
      When Marie sinks Anne
      Then Anne has 0 glory

    Scenario: The point waits for the end of the battle
      Then Anne has 1 French bounty
      And Anne has 0 glory
      When Anne escapes
      Then Anne has 1 glory

    Scenario: Killed in a deed that was settled on the board
      When Anne escapes
      And Marie earns 1 Dutch bounty
      And Marie earns 1 English bounty
      And Marie earns 1 French bounty
      And Marie earns 1 Spanish bounty
      Then Marie has 1 glory
      When Marie dies
      Given the deed that earned the last bounty kills Marie
      Then Marie has 0 glory

    Scenario Outline: The table asks whether hits that sink her belong to that deed
      When Anne escapes
      And Marie earns 1 Dutch bounty
      And Marie earns 1 English bounty
      And Marie earns 1 French bounty
      And Marie earns 1 Spanish bounty
      And Marie takes 3 hits to hull
      Given the deed that earned the last bounty <verb> Marie
      Then Marie is dead
      And Marie has <glory> glory

      Examples:
        | verb          | glory |
        | kills         | 0     |
        | does not kill | 1     |

    Scenario: In a round, it asks of any death straight after
      When Anne escapes
      And round 1 begins
      And Anne ends the turn
      And Marie earns 1 Dutch bounty
      And Marie earns 1 English bounty
      And Marie earns 1 French bounty
      And Marie earns 1 Spanish bounty
      And Marie dies
      Given the deed that earned the last bounty kills Marie
      Then Marie has 0 glory

    Scenario: Once she has sailed on, the point is safe
      When Anne escapes
      And Marie earns 1 Dutch bounty
      And Marie earns 1 English bounty
      And Marie earns 1 French bounty
      And Marie earns 1 Spanish bounty
      And Marie sails to Nassau
      And Marie takes 3 hits to hull
      Then Marie is dead
      And Marie has 1 glory

    Scenario: A bounty that is entered during a raid waits for its end
      Given Marie has Seamanship 1
      When Anne escapes
      And Marie earns 1 Dutch bounty
      And Marie earns 1 English bounty
      Given Marie has a merchant in sight
      When Marie raids a Spanish merchant
      And Marie rolls 0 skulls
      And Marie earns 1 French bounty
      And Marie dies
      Then Marie has 0 glory

Feature: The stash

  Background:
    Given a game of Merchants & Marauders
    When Anne starts in Nassau as an English captain in a sloop

  @merchants.base.port-stash
  Rule: In the home port a captain may stash gold, take it out again, or spend straight from the stash.
    The amount is secret, and cannot be plundered.

    Background:
      When Anne stashes 8 gold

    Scenario: In and out
      When Anne withdraws 3 gold
      Then Anne has 5 gold
      And Anne has 5 gold stashed

    Scenario: No more than is there
      When Anne withdraws 9 gold
      Then the move is refused under merchants.base.port-stash

    Scenario: A sum that is not named leaves the stash and the gold aboard to be asked for
      When Anne stashes some gold
      And Anne pays 1 gold
      And Anne has 1 gold
      Then Anne has 0 gold
      When Anne withdraws 9 gold
      And Anne has 9 gold stashed
      Then Anne has 9 gold
      And Anne has 0 gold stashed

    Scenario: Nor need a withdrawal name its sum
      When Anne withdraws some gold
      And Anne pays 7 gold
      And Anne has 7 gold
      Then Anne has 0 gold

    Scenario: There must be gold to stash
      When Anne stashes 2 gold
      And Anne stashes some gold
      Then the move is refused under merchants.base.pay

    Scenario: Spending from it at home
      When Anne pays 6 gold
      Then Anne has 0 gold
      And Anne has 4 gold stashed

    Scenario Outline: It is out of reach in other ports
      Given Anne is in port at Havana
      When Anne <tries>
      Then the move is refused under merchants.base.<clause>

      Examples:
        | tries            | clause     |
        | stashes 1 gold   | port-stash |
        | withdraws 1 gold | port-stash |
        | pays 6 gold      | pay        |

    Scenario: A boarder gets only what is aboard
      When Marie starts in Tortuga as a French captain in a flute
      Given Marie is attacking Anne
      When Marie kills Anne in crew combat
      Then Marie has 12 gold
      And Anne has 8 gold stashed

  @merchants.base.text-st-maarten-stash
  Rule: St. Maarten stashes gold for any captain, for a fee of [5] gold.

    Background:
      Given Anne is in port at St. Maarten

    Scenario: A visitor pays the fee
      When Anne stashes 4 gold
      Then Anne has 1 gold
      And Anne has 4 gold stashed

    Scenario: A captain who lives there does not
      Given Anne hails from St. Maarten
      When Anne stashes 4 gold
      Then Anne has 6 gold

  @merchants.base.death-gold
  Rule: A new captain's starting gold comes out of the player's stash, and the bank makes up any shortfall.

    Scenario Outline: The stash pays what it can
      Given Anne has <before> gold stashed
      When Anne dies
      And Anne starts in Havana as a Spanish captain in a flute
      Then Anne has 10 gold
      And Anne has <after> gold stashed

      Examples:
        | before | after |
        | 25     | 15    |
        | 4      | 0     |

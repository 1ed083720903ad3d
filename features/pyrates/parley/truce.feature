Feature: The truce and the treaty

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20
    And Marie commands a crew of 20
    And it is turn 1

  @pyrates.parley.ceasefire
  Rule: An accepted Parley is a ceasefire between those players at once, until it is over or Base Treachery is played.

    Scenario: Only treachery lets the guns speak
      Given Anne has 1 chance card
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Anne's crew fires 2 cannon at Marie
      Then the move is refused under pyrates.parley.ceasefire
      When Anne plays Base Treachery on Marie
      And Anne's crew fires 2 cannon at Marie
      Then the move is allowed

    Scenario: An attack that names no target is asked for one
      When Anne holds a Parley with Marie
      And Anne's crew fires 2 cannon
      And the target belongs to Marie
      Then the move is refused under pyrates.parley.ceasefire

    Scenario: A third player may be attacked, and the next attack is asked again
      Given Piet commands a crew of 20
      When Anne holds a Parley with Marie
      And Anne's crew is ordered to grapple
      And the target belongs to Piet
      Then the move is allowed
      When Anne's crew charges with a bonus roll of 3
      And the target belongs to Marie
      Then the move is refused under pyrates.parley.ceasefire

    Scenario: Nor may a Captain be robbed of a ship, or of figures
      Given Marie's crew is surrendering
      When Anne holds a Parley with Marie
      And Anne takes the ship of Marie
      Then the move is refused under pyrates.parley.ceasefire
      When Anne's crew kills 1 figure of Marie's crew in melee
      Then the move is refused under pyrates.parley.ceasefire

  @pyrates.parley.duration
  Rule: A Parley and its ceasefire last for the turn in which the Captains come within hail and for [1] more, even if
    one walks away.

    Scenario: It ends with the next turn
      Given Anne has the initiative
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Marie passes
      And Anne passes
      And the clock ticks
      Then Anne is parleying with Marie
      When the top card is a heart
      And Anne passes
      And Marie passes
      And the clock ticks
      Then Anne is not parleying with Marie

  @pyrates.parley.public-or-private
  Rule: Those in a Parley choose whether the others may listen.

    Scenario: They step aside
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Anne talks privately with Marie
      Then Marie is parleying privately with Anne

  @pyrates.parley.binding-treaty
  Rule: A treaty made in a Parley binds until its terms are met, another Parley changes it, or Base Treachery is
    played.

    Scenario: It is made in a Parley
      When Anne makes a treaty with Marie
      Then the move is refused under pyrates.parley.binding-treaty
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Anne makes a treaty with Marie
      Then Marie is bound by treaty to Anne

    Scenario: It holds until its terms are met
      Given Anne is bound by treaty to Marie
      And Marie is bound by treaty to Anne
      When Anne's crew is ordered to board against Marie
      Then the move is refused under pyrates.parley.binding-treaty
      When the treaty of Anne with Marie ends
      And Anne's crew is ordered to board against Marie
      Then the move is allowed

  @pyrates.parley.allies-not-bound
  Rule: A treaty does not bind a side's allies, unless they were at that Parley.

    Scenario: Piet may attack his ally's friend
      Given Piet commands a crew of 20
      And Piet is bound by treaty to Anne
      And Anne is bound by treaty to Marie
      When Piet's crew fires 2 cannon at Marie
      Then the move is allowed

  @pyrates.parley.treaty-dies
  Rule: A treaty ends when a Captain who made it dies or loses his post.

    Scenario: It goes with the Captain
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Anne makes a treaty with Marie
      And Marie's crew loses its leader
      Then Anne is acquainted with Marie

  @pyrates.parley.before-cooperating
  Rule: Under the Parley rules, players cooperate only once they have met in the game.

    Scenario: First they must talk
      When Anne joins forces with Marie
      Then the move is refused under pyrates.parley.before-cooperating
      When Anne calls Parley with Marie at 4 inches
      And Marie accepts the Parley of Anne
      And Anne joins forces with Marie
      Then Anne is cooperating with Marie

  @pyrates.parley.campaign
  Rule: In a campaign, what was agreed in an earlier game may still stand.

    Scenario: An old treaty
      When the table agrees on continuing a campaign
      And Anne carries over a treaty with Marie
      Then Anne is bound by treaty to Marie

  @pyrates.parley.ordinary-talk
  Rule: Any figures within hailing distance may bargain, as an initiative action. That brings no ceasefire.

    Scenario: They talk, and then shoot
      When Anne's crew bargains at 5 inches
      Then the move is refused under pyrates.parley.ordinary-talk
      When Anne's crew bargains at 3 inches
      And Anne's crew fires 2 cannon at Marie
      Then the move is allowed

  @pyrates.parley.exchange-range
  Rule: Players pass each other news, objects, diseases and the like only if they have figures within hailing
    distance.

    Scenario: A map changes hands
      When Anne hands something to Marie at 5 inches
      Then the move is refused under pyrates.parley.exchange-range
      When Anne hands something to Marie at 4 inches
      Then the move is allowed

  @pyrates.parley.justify-knowledge
  Rule: A player has to account for what a figure knows. Flags in sight, guns, smoke and flares may serve, and so may
    magic if the scenario has it.

    Scenario: Smoke will do, but not telepathy
      When Anne gets word to Marie by smoke
      Then the move is allowed
      When Anne gets word to Marie by telepathy
      Then the move is refused under pyrates.parley.justify-knowledge

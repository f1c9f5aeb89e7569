@import dev.parlor.core.rewards.Wardrobe
@import dev.parlor.engine.skill.Grade
@import dev.parlor.school.classes.ClassGoals
@import dev.parlor.school.marks.Growth
@import dev.parlor.school.marks.MarkStore
@import dev.parlor.school.marks.NeedsHelp
@import dev.parlor.school.work.Assignment
@import dev.parlor.school.work.Assignments
@import dev.parlor.school.work.Work
@import dev.parlor.web.teacher.ClassPages.ClassPage
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.Language
@param Language reader
@param ClassPage page
!{String path = "/teacher/classes/" + page.schoolClass().id();}
@template.parts.classHead(reader, page.schoolClass(), "")
<div class="halves">
  @for(Growth week : page.children())
    <section id="child${week.pupil().id()}" class="card">
      <h2><a href="/teacher/pupils/${week.pupil().id()}"><bdi>${week.pupil().name()}</bdi></a> <small>${reader.words("web.growth.week")}</small></h2>
      @template.parts.growth(reader, week)
      @if(week.effort().answers() > 0)<p><a class="button" href="${path}/certificates?pupil=${week.pupil().id()}">${reader.words("web.certificate.title")}</a></p>@endif
    </section>
  @endfor
</div>
<div class="halves">
  @if(page.schoolClass().isListed() || !page.week().current().isEmpty() || !page.week().earlier().isEmpty())
    <section id="assignments" class="card">
      <h2>${reader.words("web.class.assignments")}</h2>
      @for(Assignments.Standing standing : page.week().current())
        !{Assignment assignment = standing.assignment();}
        <a class="mode" href="/teacher/assignments/${assignment.id()}"><b><bdi>${assignment.title()}</bdi></b> @template.parts.plan(reader, assignment)${reader.words(assignment.target().inWords())} · ${assignment.isOpen() ? reader.words("web.assign.dueOn", reader.day("day.near", assignment.due())) : reader.words("web.room.state.CLOSED")}<span class="row">@for(Work.Status status : Work.Status.values())<span class="chip status-${status.name()}">${standing.with(status).size()} ${reader.words(status.inWords())}</span>@endfor</span></a>
        @for(String obstacle : page.obstacle().apply(assignment).stream().toList())<p class="warning">${obstacle}</p>@endfor
      @else
        <p class="quiet">${reader.words("web.class.noWork")}</p>
      @endfor
      @if(!page.week().earlier().isEmpty())
        <details><summary>${reader.words("web.class.earlier")}</summary>@for(Assignment assignment : page.week().earlier())<a class="mode" href="/teacher/assignments/${assignment.id()}"><b><bdi>${assignment.title()}</bdi></b> ${reader.words("web.assign.dueOn", reader.day("day.whole", assignment.due()))}</a>@endfor</details>
      @endif
    </section>
  @endif
  <form id="help" method="post" action="${path}/help" class="card" data-in-place>
    <div class="lead">
      <h2>${reader.words("web.help.title")}</h2>
      @if(!page.behind().isEmpty())<button id="help-all" class="primary" disabled="${page.behind().stream().allMatch(each -> page.helped().contains(each.pupil().id()))}">${reader.words("web.help.all")}</button>@endif
    </div>
    <p class="quiet">${page.behind().isEmpty() ? reader.words("web.help.nobody") : reader.words("web.help.about")}</p>
    <ul class="rows">
      @for(NeedsHelp.Behind each : page.behind())
        !{long id = each.pupil().id(); boolean helped = page.helped().contains(id);}
        <li id="behind${id}">
          <div>
            <a href="/teacher/pupils/${id}"><bdi>${each.pupil().name()}</bdi></a> <small>${reader.words("web.help.count", each.shaky().size())}</small>
            <div class="names">@for(MarkStore.Shaky fact : each.worst())<span class="chip ${fact.skill().memory().last() == Grade.AGAIN ? "missed" : "gold"}">@if(fact.skill().memory().last() != Grade.AGAIN)@template.parts.icon("check")@endif<bdi>${fact.skill().skill().shownLabel().toString()}</bdi></span>@endfor</div>
          </div>
          <span class="row uses"><button name="pupil" value="${id}" disabled="${helped}">${helped ? reader.words("web.help.assigned") : reader.words(Purpose.ASSIGN.inWords())}</button><a class="button" href="/teacher/pupils/${id}/worksheet">${reader.words(Purpose.PRINT.inWords())}</a></span>
        </li>
      @endfor
    </ul>
  </form>
  !{ClassGoals.Goal running = page.goal().filter(any -> page.goalRuns()).orElse(null);}
  <form id="class-goal" method="post" action="${path}/goal" class="card" data-in-place>
    <h2>${reader.words("web.classGoal.title")}</h2>
    @for(ClassGoals.Goal goal : page.goal().stream().toList())<div class="goal">@template.parts.classGoal(reader, goal)</div>@endfor
    <p class="quiet">${reader.words("web.classGoal.about", Wardrobe.MOST_A_DAY)}</p>
    <div class="field"><label for="answers">${reader.words("web.growth.answers")}</label><input id="answers" name="answers" type="number" min="1" max="${ClassGoals.MOST}" value="${running == null ? 80 * Math.max(1, page.schoolClass().size()) : running.answers()}" required></div>
    <div class="field"><label for="treat">${reader.words("web.classGoal.treat")}</label><input id="treat" name="treat" maxlength="${ClassGoals.LONGEST_TREAT}" value="${running == null ? "" : running.treat()}" autocomplete="off"></div>
    <p class="row"><button>${running == null ? reader.words("web.classGoal.start") : reader.words("web.save")}</button>@if(running != null)<button name="drop" formnovalidate data-ask="${reader.words("web.classGoal.drop.ask")}">${reader.words("web.classGoal.drop")}</button>@endif<a class="button" href="${path}/certificates">${reader.words("web.certificate.all")}</a></p>
  </form>
</div>
